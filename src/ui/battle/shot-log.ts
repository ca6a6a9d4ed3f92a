import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Game, Shot } from '../../game/game.ts';
import { markStyles } from '../board/marks.styles.ts';
import { controls } from '../parts/controls.styles.ts';
import { logLine, subject, type Viewpoint } from '../wording/battle.ts';

/**
 * Turns are drawn in pages within pages, and a page out of view is skipped, so a long game stays
 * quick. With a screen reader running, Chromium still gives it every turn.
 */
const TURNS_A_PAGE = [50, 5];

/** The shots so far, grouped by turn, the latest first. It scrolls in the space that it is given. */
@customElement('bs-shot-log')
export class ShotLog extends LitElement {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) viewer: Viewpoint = { side: 0 };

  static override styles = [
    controls,
    markStyles,
    css`
      :host {
        position: relative;
        display: block;
        min-height: var(--log-height, 2.2rem);
        container-type: inline-size;
        font-size: 0.82rem;
      }
      section {
        position: absolute;
        inset: 0;
        padding: 0.15rem 0.7rem;
        overflow-y: auto;
        scrollbar-width: thin;
      }
      .page {
        content-visibility: auto;
        contain-intrinsic-height: auto calc(var(--turns) * 2rem);
      }
      .turn,
      .muted {
        padding-block: 0.25rem;
      }
      .turn {
        display: flex;
        flex-wrap: wrap;
        gap: 0 0.7rem;
        border-bottom: 1px solid var(--edge);
      }
      ::slotted(*) {
        padding-block: 0.4rem;
      }
      b {
        min-width: 3.4em;
        color: var(--muted);
        font-weight: 600;
      }
      .shot {
        --cell: 1.35em;
        display: flex;
        gap: 0.2em;
        align-items: center;
      }
      @container (max-width: 16rem) {
        .turn {
          flex-direction: column;
          padding-block: 0.45rem;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { shots } = this.game;
    return html`<section class="card" aria-label="Log" tabindex="0">
      ${
        shots.length
          ? html`<div role="list">${this.#pages(shots, TURNS_A_PAGE)}</div>`
          : html`<slot><p class="muted">Shots are logged here, turn by turn.</p></slot>`
      }
    </section>`;
  }

  #pages(shots: readonly Shot[], [turns, ...within]: number[]): unknown {
    const pages = new Map<number, Shot[]>();
    for (const shot of shots) {
      const number = Math.ceil(shot.round / (turns ?? 1));
      if (!pages.get(number)?.push(shot)) pages.set(number, [shot]);
    }
    const draw = (page: Shot[]): TemplateResult =>
      turns
        ? html`<div class="page" style="--turns: ${turns}">${this.#pages(page, within)}</div>`
        : this.#turn(page);
    return repeat(
      [...pages].reverse(),
      ([number]) => number,
      ([, page]) => guard([page.at(-1)], () => draw(page)),
    );
  }

  #turn(shots: Shot[]): TemplateResult {
    const { rules } = this.game.header;
    return html`<div class="turn" role="listitem">
      <b>Turn ${shots[0]?.round}</b>
      ${shots.map(
        (shot) =>
          html`<span class="shot">
            <span
              class="cell"
              data-mark=${shot.sunk.length ? 'sunk' : shot.hit ? 'hit' : 'miss'}
            ></span>
            ${subject(this.game, shot.side, this.viewer)} ${logLine(rules, shot)}
          </span>`,
      )}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-shot-log': ShotLog;
  }
}
