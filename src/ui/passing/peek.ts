import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { hullsOf } from '../battle/views.ts';
import '../board/board.ts';
import { controls } from '../parts/controls.styles.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import type { Play } from '../services.ts';
import { nameOf } from '../wording/battle.ts';

/** Lets the player to fire see their own fleet, once the other is not looking. */
@customElement('bs-peek')
export class Peek extends LitElement {
  @property({ attribute: false }) play!: Play;

  /** The fleet is in the page only while it is being looked at. */
  @state() private shown: TemplateResult | undefined;
  @state() private name = '';

  @query('#cover') private cover!: Dialog;
  @query('#fleet') private fleet!: Dialog;

  static override styles = [
    controls,
    css`
      :host {
        --board-height: min(26rem, 62dvh);
        display: grid;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<button @click=${this.#look}>Look at my fleet</button>
      <bs-dialog id="cover" heading="For ${this.name} only" action="Show my fleet">
        <p>Pick the device up, so that the other player cannot see it.</p>
      </bs-dialog>
      <bs-dialog id="fleet" heading="${this.name}’s fleet">${this.shown ?? nothing}</bs-dialog>`;
  }

  readonly #look = async (): Promise<void> => {
    const { game, side, fleet } = this.play;
    // While the turn is changing hands, either player might be the one asking.
    if (game.shooter !== side) return;
    this.name = nameOf(game, side);
    if (!(await this.cover.show())) return;
    this.shown = html`<bs-board
      label="Your fleet"
      zoomable
      .board=${game.header.rules.board}
      .marks=${game.waters[side].marks}
      .hulls=${hullsOf(game, side, fleet?.shipStates)}
    ></bs-board>`;
    await this.fleet.show();
    this.shown = undefined;
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-peek': Peek;
  }
}
