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
        order: var(--guide-text-order, 0);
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

const describeHunt = ({ board }: Rules, shots: number): string =>
  shots < cellCount(board) ? t('rules.guide.torpedoes', { torpedoes: shots }) : t('tip.torpedoes');

/** One line for each thing in the rules that a player needs to know. */
function explainRules(rules: Rules): string[] {
  const { fleet, firing, touching, refire, laserAfter, moves, torpedoes, weapons } = rules;
  const { givenRounds = 0, hiddenLengths } = rules;
  const directions = new Set(fleet.map(({ lies }) => lies));
  const lines = [
    torpedoes ? describeHunt(rules, torpedoes.count - givenRounds) : t(`rules.guide.${firing}`),
    torpedoes?.hydrophone && t('rules.guide.hydrophone'),
    torpedoes?.returned && t('rules.guide.returned'),
    touching ? !refire && t('rules.guide.touching') : t('rules.guide.apart'),
    directions.has('across') &&
      t(directions.has('down') ? 'rules.guide.crossed' : 'rules.guide.across'),
    hiddenLengths && t('rules.guide.hiddenLengths', hiddenLengths),
    givenRounds > 0 && t('rules.guide.given'),
    // `A` in a shape marks the ship's armoured part, called the captain's quarters.
    fleet.some(({ shape }) => partsOf(shape).includes('A')) && t('rules.guide.quarters'),
    fleet.some(({ dives }) => dives) && t('rules.guide.dives'),
    laserAfter !== undefined && t('rules.guide.laser', { ships: laserAfter }),
    moves && t('rules.guide.moves', { ships: moves.after, moves: moves.count }),
    refire && t('rules.guide.refire'),
    rules.board.islands && t('rules.guide.islands'),
    weapons &&
      t('rules.guide.charges', { misses: weapons.missesPerCharge, max: weapons.maxCharges }),
    ...(weapons?.kinds ?? []).map((weapon) => t(`weapon.${weapon}.about`)),
    weapons?.kinds.length === WEAPON_IDS.length && t('refusal.weaponExample'),
  ];
  return lines.filter((line) => typeof line === 'string');
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rules-guide': RulesGuide;
  }
}
