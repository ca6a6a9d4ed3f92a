import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Game, Shot } from '../../game/game.ts';
import { markStyles } from '../board/marks.styles.ts';
import { controls } from '../parts/controls.styles.ts';
import { logLine, subject, type Viewpoint } from '../wording/battle.ts';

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
        min-height: 2.2rem;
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
      li,
      .muted {
        padding-block: 0.25rem;
      }
      li {
        display: flex;
        flex-wrap: wrap;
        gap: 0 0.7rem;
      }
      ::slotted(*) {
        padding-block: 0.4rem;
      }
      li + li {
        border-top: 1px solid var(--edge);
      }
      li > b {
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
      @container (max-width: 19rem) {
        li {
          flex-direction: column;
          padding-block: 0.45rem;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const rounds: Shot[][] = [];
    for (const shot of this.game.shots) (rounds[shot.round - 1] ??= []).push(shot);
    return html`<section class="card" aria-label="Log" tabindex="0">
      ${rounds.length ? '' : html`<slot><p class="muted">Shots are logged here, turn by turn.</p></slot>`}
      <ol>
        ${repeat(
          rounds.reverse(),
          ([shot]) => shot?.round,
          (shots) => guard(shots, () => this.#round(shots)),
        )}
      </ol>
    </section>`;
  }

  #round(shots: Shot[]): TemplateResult {
    const { rules } = this.game.header;
    return html`<li>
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
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-shot-log': ShotLog;
  }
}
