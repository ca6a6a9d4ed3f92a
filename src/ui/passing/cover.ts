import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { chart } from '../home/chart.ts';
import { hullStyles } from '../art/hulls.ts';
import { controls } from '../parts/controls.styles.ts';
import { emit } from '../parts/emit.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';

/** A tap this soon after the cover appears was meant for the screen before it. */
const SETTLE_MS = 400;

/**
 * Stands in for the whole screen while a shared device changes hands.
 *
 * @slot - what there is to say meanwhile
 * @fires cover-lift - the right player has the device
 */
@customElement('bs-cover')
export class Cover extends Screen {
  @property() name = '';

  #shownAt = performance.now();

  static override styles = [
    controls,
    hullStyles,
    css`
      :host {
        --hull: #8a9cad;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.9rem;
        width: min(100%, 30rem);
        margin-inline: auto;
        text-align: center;
        overflow-wrap: anywhere;
      }
      svg {
        width: 100%;
        height: min(15rem, 28dvh);
        border-radius: 20px;
        background: #10395c;
      }
      h1 {
        font: 700 1.8rem/1.2 var(--display);
      }
      h1 bdi {
        display: inline-block;
      }
      button {
        min-height: 54px;
        font-size: 1.1rem;
      }
      @media (max-height: 30rem) {
        :host {
          gap: 0.5rem;
        }
        svg {
          display: none;
        }
      }
    `,
  ];

  protected override firstUpdated(): void {
    this.#shownAt = performance.now();
    this.arrive();
  }

  protected override render(): TemplateResult {
    return html`<bs-top-bar><p class="muted">Pass and play</p></bs-top-bar>
      ${chart()}
      <h1 tabindex="-1">Pass the device to <bdi>${this.name}</bdi></h1>
      <slot></slot>
      <button class="primary" @click=${this.#lift}>
        <span>Continue as <bdi>${this.name}</bdi></span>
      </button>`;
  }

  readonly #lift = ({ detail: clicks, timeStamp }: MouseEvent): void => {
    if (clicks < 2 || timeStamp - this.#shownAt > SETTLE_MS) emit(this, 'cover-lift', null);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-cover': Cover;
  }
  interface HTMLElementEventMap {
    'cover-lift': CustomEvent<null>;
  }
}
