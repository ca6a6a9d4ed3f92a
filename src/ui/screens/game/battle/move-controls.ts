import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Fleet } from '../../../../fleet/fleet.ts';
import { HEADINGS, type Heading, type FleetMove } from '../../../../rules/fleet-move.ts';
import { hasLaser } from '../../../../rules/rules.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { icon } from '../../../parts/art/icons.ts';
import { emit } from '../../../parts/emit.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { rich, t } from '../../../text/messages.ts';

const BUTTON_ORDER = ['W', 'N', 'S', 'E'] as const;

/**
 * Controls for rules in which sinking ships earns a laser, which also hits submerged ships, and
 * then the right to move the whole fleet. Says whether the player has the cannon (the ordinary
 * shot) or the laser, and has a button for each direction in which the fleet can move.
 *
 * @fires move-choose - a move was chosen, or taken back
 */
@customElement('bs-move-controls')
export class MoveControls extends AppElement {
  @property({ attribute: false }) fleet!: Fleet;
  /** The chosen direction, or `hold` for no move. */
  @property({ attribute: false }) fleetMove: FleetMove = 'hold';

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 2px 4px;
        align-items: center;
        font-size: 0.8rem;
        line-height: 1.2;
      }
      p {
        flex: 1 1 10rem;
      }
      /* The arrows point as they do on the board, in every language. */
      div {
        --rtl-sign: 1;
        display: flex;
        flex: 1 1 auto;
        gap: 4px;
        max-width: 236px;
      }
      b {
        color: var(--highlight-ink);
      }
      button {
        flex: 1 0 34px;
        max-width: 56px;
        min-height: 36px;
        padding: 0;
      }
      [aria-pressed='true'] {
        color: var(--on-accent);
        background: var(--accent);
      }
      /* The icon points west, and headings count clockwise from north. */
      .icon {
        rotate: calc(90deg + var(--quarter-turns) * 90deg);
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { rules, enemyShipsSunk, movesLeft } = this.fleet;
    // Sinking `moves.after` ships earns the moves.
    const shipsToSinkBeforeMoves = (rules.moves?.after ?? 0) - enemyShipsSunk;
    return html`<p aria-live="polite">${this.#status(shipsToSinkBeforeMoves)}</p>
      ${shipsToSinkBeforeMoves <= 0 && movesLeft > 0 ? html`<div dir="ltr">${BUTTON_ORDER.map((heading) => this.#button(heading))}</div>` : nothing}`;
  }

  #status(shipsToSinkBeforeMoves: number): unknown {
    const { rules, enemyShipsSunk, movesLeft } = this.fleet;
    if (this.fleetMove !== 'hold') return rich('move.chosen', { heading: this.fleetMove });
    if (!hasLaser(rules, enemyShipsSunk)) return rich('move.cannon');
    if (shipsToSinkBeforeMoves <= 0 && movesLeft > 0)
      return t('move.remaining', { count: movesLeft });
    return html`${rich('move.laser')}
    ${shipsToSinkBeforeMoves > 0 ? t('move.notEarned', { count: shipsToSinkBeforeMoves }) : ''}`;
  }

  #button(heading: Heading): TemplateResult {
    const chosen = this.fleetMove === heading;
    const choose = (): void => {
      emit(this, 'move-choose', chosen ? 'hold' : heading);
    };
    return html`<button
      aria-label=${t('move.button', { heading })}
      aria-pressed=${chosen}
      style="--quarter-turns: ${HEADINGS.indexOf(heading)}"
      @click=${choose}
    >
      ${icon('back')}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-move-controls': MoveControls;
  }
  interface HTMLElementEventMap {
    'move-choose': CustomEvent<FleetMove>;
  }
}
