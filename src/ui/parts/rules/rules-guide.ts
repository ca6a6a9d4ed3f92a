import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { cellCount } from '../../../rules/board.ts';
import type { Rules } from '../../../rules/rules.ts';
import { partsOf } from '../../../rules/shape.ts';
import { WEAPON_IDS } from '../../../rules/weapons.ts';
import { t } from '../../text/messages.ts';
import { AppElement } from '../app-element.ts';
import { controls } from '../styles/controls.styles.ts';
import { illustration } from './illustration.ts';

/** Explains a rule set with an example board and a short list. */
@customElement('bs-rules-guide')
export class RulesGuide extends AppElement {
  @property({ attribute: false }) rules!: Rules;

  static override styles = [
    controls,
    css`
      :host {
        --board-height: 6.5rem;
        display: grid;
        gap: 0.5rem;
        font-size: 0.9rem;
      }
      ul {
        padding-inline-start: 1.2rem;
        list-style: disc;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`${illustration(this.rules)}
      <ul>
        ${explainRules(this.rules).map((line) => html`<li>${line}</li>`)}
      </ul>`;
  }
}

/**
 * For rules in which only the player fires, with a limited number of shots ("torpedoes"). The limit
 * is stated only if it is less than the number of cells.
 */
const describeShotLimit = ({ board }: Rules, shots: number): string =>
  shots < cellCount(board) ? t('rules.guide.torpedoes', { torpedoes: shots }) : t('tip.torpedoes');

/** One line for each thing in the rules that a player needs to know. */
function explainRules(rules: Rules): string[] {
  const { fleet, firing, touching, refire, laserAfter, moves, torpedoes, weapons } = rules;
  // `givenRounds` counts the rounds already played in a puzzle's starting position.
  const { givenRounds = 0, hiddenLengths } = rules;
  // `lies` is the one direction in which a ship may be placed, if it is restricted.
  const directions = new Set(fleet.map(({ lies }) => lies));
  const lines = [
    torpedoes
      ? describeShotLimit(rules, torpedoes.count - givenRounds)
      : t(`rules.guide.${firing}`),
    // With `hydrophone`, a miss gives the distance to a ship. With `returned`, a hit costs no shot.
    torpedoes?.hydrophone && t('rules.guide.hydrophone'),
    torpedoes?.returned && t('rules.guide.hitReturnsTorpedo'),
    // With `refire`, any cell may be fired at again.
    touching ? !refire && t('rules.guide.touching') : t('rules.guide.apart'),
    directions.has('across') &&
      t(directions.has('down') ? 'rules.guide.oneAcrossOneDown' : 'rules.guide.across'),
    hiddenLengths && t('rules.guide.hiddenLengths', hiddenLengths),
    givenRounds > 0 && t('rules.guide.startingMarks'),
    // `A` in a shape marks the ship's armoured part, called the captain's quarters.
    fleet.some(({ shape }) => partsOf(shape).includes('A')) && t('rules.guide.quarters'),
    fleet.some(({ dives }) => dives) && t('rules.guide.dives'),
    laserAfter !== undefined && t('rules.guide.laser', { ships: laserAfter }),
    moves && t('rules.guide.moves', { ships: moves.after, moves: moves.count }),
    refire && t('rules.guide.refire'),
    rules.board.islands && t('rules.guide.islands'),
    // Misses earn charges, and a charge pays for one use of a special weapon.
    weapons &&
      t('rules.guide.charges', { misses: weapons.missesPerCharge, max: weapons.maxCharges }),
    ...(weapons?.kinds ?? []).map((weapon) => t(`weapon.${weapon}.about`)),
    // The example of firing a weapon from the keyboard names every weapon.
    weapons?.kinds.length === WEAPON_IDS.length && t('battle.weaponCommandExample'),
  ];
  return lines.filter((line) => typeof line === 'string');
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rules-guide': RulesGuide;
  }
}
