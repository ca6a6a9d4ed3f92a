import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { torpedoesLeft } from '../../../game/game.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/dialog.ts';
import type { Dialog } from '../../../ui/parts/dialog.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import type { TorpedoGame } from '../driver.ts';
import './personal-best.ts';
import './torpedo-options.ts';

/** More than this many are counted but not drawn. */
const MAX_TORPEDOES_DRAWN = 50;

/** Torpedoes left and used, in the place of the player's own waters. */
@customElement('bs-torpedo-rack')
export class TorpedoRack extends AppElement {
  @property({ attribute: false }) view!: TorpedoGame;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 0.2rem 0.6rem;
        align-content: start;
        align-items: baseline;
        padding-top: 2px;
        font-size: var(--list-font-size, 0.85rem);
      }
      .count b {
        font: 700 1.7em/1 var(--display-font);
      }
      .rack {
        flex-basis: 100%;
        display: flex;
        flex-wrap: wrap;
        gap: 0.3em;
        font-size: var(--rack-font-size, 1em);
      }
      i {
        width: 0.55em;
        height: 1.6em;
        background: var(--accent);
        /* prettier-ignore */
        clip-path: polygon(50% 0, 85% 8%, 95% 20%, 95% 65%, 62% 84%, 100% 100%, 0 100%, 38% 84%, 5% 65%, 5% 20%, 15% 8%);
        forced-color-adjust: none;
      }
      .spent {
        background: var(--edge);
      }
      button {
        min-height: 40px;
        margin-block-start: 0.3rem;
        margin-inline-start: auto;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { view } = this;
    const left = torpedoesLeft(view.game);
    const count = view.rules.torpedoes?.count ?? 0;
    const rack = Array.from(
      { length: count > MAX_TORPEDOES_DRAWN ? 0 : count },
      (_, index) => index < left,
    );
    return html`<h2 class="caps-label">${t('torpedo.torpedoes')}</h2>
      <p class="count">${rich('torpedo.count', { left, used: count - left })}</p>
      <div class="rack">${rack.map((loaded) => html`<i class=${loaded ? '' : 'spent'}></i>`)}</div>
      <bs-personal-best class="muted" .view=${view}></bs-personal-best>
      <button @click=${this.#showOptions}>${t('torpedo.options')}</button>
      <bs-dialog
        heading=${t('torpedo.options')}
        .renderContents=${() => html`<bs-torpedo-options .view=${view}></bs-torpedo-options>`}
      ></bs-dialog>`;
  }

  readonly #showOptions = (): void => void this.dialog.show();
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-torpedo-rack': TorpedoRack;
  }
}
