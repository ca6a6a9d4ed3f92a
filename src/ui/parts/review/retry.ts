import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { firedTurnOf, type FiredTurn } from '../../../computer/fired-turn.ts';
import type { Grade } from '../../../computer/grading.ts';
import type { Game } from '../../../game/game.ts';
import type { Side } from '../../../game/record.ts';
import { mayFireAt } from '../../../game/waters.ts';
import { weaponRefusalOf } from '../../../game/weapon-uses.ts';
import { isMistake } from '../../../review/grade-summary.ts';
import type { Cell } from '../../../rules/board.ts';
import { cellName } from '../../../rules/notation.ts';
import { aimWeapon } from '../../../rules/weapons.ts';
import { analystContext, type Analyst } from '../../services.ts';
import { rich, t } from '../../text/messages.ts';
import { weaponUseLabel, weaponLabel } from '../../text/weapons.ts';
import { announce, type Announcement } from '../announcement.ts';
import { AppElement } from '../app-element.ts';
import '../board/board.ts';
import type { CellPress } from '../board/board.ts';
import { latestShotByCell, drawnShipsOf } from '../board/game-layers.ts';
import { withHeat } from '../board/heat-map.ts';
import { aimedArea, sonarAreasOn } from '../board/weapon-areas.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';
import { betterCells, betterWeaponAreas } from './better-shot.ts';
import { explainGrade, ratingLabel } from './sentences.ts';

/** One shot of a finished game, and what its player knew before it. */
export interface ShotToRetry {
  /** The game at the start of the turn. */
  readonly game: Game;
  /** Whose board was fired at. */
  readonly targetSide: Side;
  /** The turn that contained the shot. `turn.view` is what the shooter knew. */
  readonly turn: FiredTurn;
  /** The cell that the shot was aimed at. */
  readonly cell: Cell;
}

/** Lets the player choose a shot again, with the ships hidden, and grades each choice. */
@customElement('bs-retry')
export class Retry extends AppElement {
  @consume({ context: analystContext })
  private analyst!: Analyst;

  @property({ attribute: false }) shot!: ShotToRetry;

  @state() private grade: Grade | undefined;
  /** The error shown when the pressed cell cannot be fired at. */
  @state() private errorMessage: Announcement | undefined;

  static override styles = [
    controls,
    fields,
    css`
      :host {
        --board-height: max(16rem, min(100dvh - 16rem, 28rem));
        --aim-background: none;
        display: grid;
        gap: 0.5rem;
      }
      .verdict {
        min-height: 5.4rem;
        padding-inline-start: 0.7rem;
        border-inline-start: 4px solid var(--accent);
        font-size: 0.92rem;
        line-height: 1.3;
      }
      .mistake {
        border-color: var(--error);
      }
    `,
  ];

  /** The cells of the salvo's other shots, which the player cannot change. */
  get #otherSalvoCells(): Cell[] {
    const { turn, cell } = this.shot;
    return turn.weaponUse ? [] : turn.cells.filter((other) => other !== cell);
  }

  protected override render(): TemplateResult {
    const { grade } = this;
    const { game, targetSide, turn } = this.shot;
    const { board } = game.header.rules;
    // What each cell shows besides hit or miss, such as a laser shot or a distance to a ship.
    const cellAnnotations = latestShotByCell(game, targetSide);
    const chosenWeapon = grade?.weaponVerdict?.playerChoice;
    const areas = [
      ...sonarAreasOn(game, targetSide),
      ...betterWeaponAreas(board, grade),
      ...(chosenWeapon ? [aimedArea(turn.view, chosenWeapon.use)] : []),
    ];
    return html`<bs-board
        label=${t('game.waters', { who: 'they' })}
        keyboardHelp=${t('retry.keys')}
        ringLabel=${t('cell.best')}
        gesture="fire"
        zoomable
        .board=${board}
        .marks=${game.waters[targetSide].marks}
        .cellAnnotations=${grade ? withHeat(cellAnnotations, grade.chances) : cellAnnotations}
        .drawnShips=${drawnShipsOf(game, targetSide)}
        .areas=${areas}
        .latestShotCells=${[...this.#otherSalvoCells, ...(grade && !chosenWeapon ? [grade.cell] : [])]}
        .ringedCells=${betterCells(grade)}
        @cell-press=${this.#onPress}
      ></bs-board>
      <div class="verdict ${grade && isMistake(grade) ? 'mistake' : ''}">
        <p class="error-message" role="alert">${announce(this.errorMessage)}</p>
        <p role="status">${grade ? this.#verdict(grade) : this.#prompt()}</p>
      </div>`;
  }

  #prompt(): string {
    const { weaponUse } = this.shot.turn;
    if (weaponUse) return t('retry.prompt.weapon', { weapon: weaponLabel(weaponUse.weapon) });
    return t(this.#otherSalvoCells.length ? 'retry.prompt.salvo' : 'retry.prompt');
  }

  #verdict(grade: Grade): unknown {
    const { rules } = this.shot.game.header;
    const weaponUse = grade.weaponVerdict?.playerChoice?.use;
    return rich('retry.verdict', {
      shot: weaponUse ? weaponUseLabel(rules.board, weaponUse) : cellName(rules.board, grade.cell),
      rating: ratingLabel(grade),
      reason: explainGrade(rules, grade),
    });
  }

  readonly #onPress = async ({ detail: { cell } }: CustomEvent<CellPress>): Promise<void> => {
    const { view, weaponUse: originalUse } = this.shot.turn;
    const { rules, enemyWaters } = view;
    const weaponUse =
      originalUse && aimWeapon(rules.board, originalUse.weapon, cell, originalUse.heading ?? 'E');
    const isAllowed = weaponUse
      ? !weaponRefusalOf(view, weaponUse)
      : mayFireAt(rules, enemyWaters, cell) && !this.#otherSalvoCells.includes(cell);
    this.errorMessage = isAllowed ? undefined : { text: t('retry.cellAlreadyKnown') };
    if (!isAllowed) return;
    const turn = firedTurnOf(view, [weaponUse ?? cell, ...this.#otherSalvoCells]);
    [this.grade] = (await this.analyst.grade(turn, this.disconnectSignal)) ?? [];
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-retry': Retry;
  }
}
