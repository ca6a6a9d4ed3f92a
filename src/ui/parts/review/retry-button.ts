import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Game } from '../../../game/game.ts';
import { otherSide } from '../../../game/record.ts';
import { shownRoundNumber } from '../../../rules/rules.ts';
import { t } from '../../text/messages.ts';
import { AppElement } from '../app-element.ts';
import '../dialog.ts';
import type { Dialog } from '../dialog.ts';
import { controls } from '../styles/controls.styles.ts';
import type { Grading } from './grading.ts';
import './retry.ts';
import type { ShotToRetry } from './retry.ts';

/** A button that opens a dialog in which the player can try one shot of a finished game again. */
@customElement('bs-retry-button')
export class RetryButton extends AppElement {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) grading!: Grading;
  /** The shot's number in the whole game, from 1. */
  @property({ type: Number }) shotNumber = 0;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    css`
      button {
        width: 100%;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const shot = this.grading.timeline.statesAfterShots[this.shotNumber - 1]?.shot;
    const round = shownRoundNumber(this.game.header.rules, shot?.round ?? 0);
    return html`<button aria-haspopup="dialog" @click=${this.#open}>${t('retry.open')}</button>
      <bs-dialog heading=${t('retry.heading', { round })}></bs-dialog>`;
  }

  readonly #open = (): void => {
    const { game, grading, shotNumber } = this;
    const [afterShot, turn] = [
      grading.timeline.statesAfterShots[shotNumber - 1],
      grading.turnAt(shotNumber),
    ];
    if (!afterShot || !turn) return;
    // Rewinds the game to the start of the shot's turn. `waters` is what both players could see of
    // each board then.
    const { waters, shotCount } = afterShot.turnStart;
    const shot: ShotToRetry = {
      game: { ...game, waters, shots: game.shots.slice(0, shotCount) },
      targetSide: otherSide(afterShot.shot.side),
      turn,
      cell: afterShot.shot.cell,
    };
    this.dialog.renderContents = () => html`<bs-retry .shot=${shot}></bs-retry>`;
    void this.dialog.show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-retry-button': RetryButton;
  }
}
