import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Fleet } from '../../fleet/fleet.ts';
import { HEADINGS, type Heading, type Order } from '../../rules/orders.ts';
import { hasLaser } from '../../rules/rules.ts';
import { icon } from '../art/icons.ts';
import { controls } from '../parts/controls.styles.ts';
import { emit } from '../parts/emit.ts';
import { COMPASS } from '../wording/compass.ts';
import { counted } from '../wording/words.ts';

const BUTTON_ORDER = ['W', 'N', 'S', 'E'] as const;

/**
 * The weapon in hand, and the fleet's secret moves.
 *
 * @fires order-choose - a move was chosen, or taken back
 */
@customElement('bs-helm')
export class Helm extends LitElement {
  @property({ attribute: false }) fleet!: Fleet;
  @property({ attribute: false }) order: Order = 'hold';

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        gap: 0.25rem;
        align-items: center;
        min-height: 40px;
        font-size: 0.8rem;
        line-height: 1.2;
      }
      p {
        flex: 1;
      }
      b {
        color: var(--message);
      }
      button {
        flex: none;
        width: 40px;
        min-height: 40px;
        padding: 0;
      }
      [aria-pressed='true'] {
        color: var(--on-accent);
        background: var(--accent);
      }
      .icon {
        rotate: calc(90deg + var(--quarter) * 90deg);
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { rules, sinkings, movesLeft } = this.fleet;
    const toSink = (rules.moves?.after ?? 0) - sinkings;
    return html`<p aria-live="polite">${this.#words(toSink)}</p>
      ${toSink <= 0 && movesLeft > 0 ? BUTTON_ORDER.map((heading) => this.#button(heading)) : nothing}`;
  }

  #words(toSink: number): TemplateResult {
    const { rules, sinkings, movesLeft } = this.fleet;
    if (this.order !== 'hold')
      return html`<b>Moving ${COMPASS[this.order]}</b> as you fire. Press it again to take it back.`;
    if (!hasLaser(rules, sinkings))
      return html`<b>Cannon:</b> it misses a submerged Submarine. Sink a ship to get the space
        laser.`;
    const moves =
      toSink > 0
        ? `Sink ${toSink} more to move your fleet.`
        : `${counted(movesLeft, 'secret move')} left.`;
    return html`<b>Space laser:</b> it strikes both depths. ${moves}`;
  }

  #button(heading: Heading): TemplateResult {
    const chosen = this.order === heading;
    const choose = (): void => {
      emit(this, 'order-choose', chosen ? 'hold' : heading);
    };
    return html`<button
      aria-label="Move ${COMPASS[heading]}"
      aria-pressed=${chosen}
      style="--quarter: ${HEADINGS.indexOf(heading)}"
      @click=${choose}
    >
      ${icon('back')}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-helm': Helm;
  }
  interface HTMLElementEventMap {
    'order-choose': CustomEvent<Order>;
  }
}
