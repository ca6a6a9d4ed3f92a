import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Side } from '../../../game/record.ts';
import type { GameView } from '../../../ui/game-view.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/board/board.ts';
import { drawnShipsOf } from '../../../ui/parts/board/game-layers.ts';
import '../../../ui/parts/dialog.ts';
import type { Dialog } from '../../../ui/parts/dialog.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { t } from '../../../ui/text/messages.ts';
import { fleetLabel, perspectiveOf } from '../../../ui/text/perspective.ts';

/** Lets the player whose turn it is see their own fleet, once the other is not looking. */
@customElement('bs-peek')
export class Peek extends AppElement {
  @property({ attribute: false }) view!: GameView;

  /** The side that asked. */
  @state() private side: Side = 0;
  /** Set only while the dialog is open, so that the fleet is not otherwise in the DOM. */
  @state() private board: TemplateResult | undefined;

  @query('#warning') private warningDialog!: Dialog;
  @query('#fleet') private fleetDialog!: Dialog;

  static override styles = [
    controls,
    css`
      :host {
        --board-height: min(26rem, 62dvh);
        display: grid;
      }
      button {
        padding: 0 6px;
        font-size: 0.9rem;
        line-height: 1.1;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const name = this.view.names[this.side];
    return html`<button @click=${this.#peek}>${t('pass.peek')}</button>
      <bs-dialog
        id="warning"
        heading=${t('pass.peek.heading', { name })}
        confirmLabel=${t('pass.peek.action')}
      >
        <p>${t('pass.peek.advice')}</p>
      </bs-dialog>
      <bs-dialog id="fleet" heading=${fleetLabel(perspectiveOf(this.view), this.side)}>
        ${this.board ?? nothing}
      </bs-dialog>`;
  }

  readonly #peek = async (): Promise<void> => {
    const { game, rules, side, fleet } = this.view;
    // Just after a shot the view has not changed sides yet, and either player might be asking.
    if (game.shooter !== side) return;
    this.side = side;
    if (!(await this.warningDialog.show())) return;
    this.board = html`<bs-board
      label=${t('game.fleet', { who: 'you' })}
      zoomable
      .board=${rules.board}
      .marks=${game.waters[side].marks}
      .drawnShips=${drawnShipsOf(game, side, fleet?.shipStates)}
    ></bs-board>`;
    await this.fleetDialog.show();
    this.board = undefined;
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-peek': Peek;
  }
}
