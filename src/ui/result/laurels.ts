import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LEVELS, type Level } from '../../computer/levels.ts';
import { factsOf, type GameFacts } from '../../review/facts.ts';
import { medalsIn, type Medal } from '../../review/medals.ts';
import { medalItem, medalStyles } from '../history/medal.ts';
import { controls } from '../parts/controls.styles.ts';
import { Screen } from '../parts/screen.ts';
import type { Play } from '../services.ts';
import { LEVEL_LINES } from '../wording/levels.ts';
import { playAgain } from './play-again.ts';

/** What a game has earned: any new medals and, after two wins running, the offer of the next level. */
@customElement('bs-laurels')
export class Laurels extends Screen {
  @property({ attribute: false }) play!: Play;

  @state() private medals: Medal[] = [];
  @state() private next: Level | undefined;

  static override styles = [
    controls,
    medalStyles,
    css`
      :host {
        display: contents;
      }
      div {
        display: grid;
        gap: 0.7rem;
      }
      div:not(:has(.card)) {
        margin-top: -0.7rem;
      }
      .card {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem 0.75rem;
        align-items: center;
        padding: 0.6rem 0.6rem 0.6rem 0.9rem;
        font-size: 0.9rem;
        text-align: start;
      }
      ul.card {
        border-color: var(--accent);
        animation: pin 0.5s ease-out;
      }
      li {
        flex: 1 1 14rem;
      }
      li.eyebrow {
        flex-basis: 100%;
        color: var(--message);
      }
      section p {
        flex: 1 1 10rem;
      }
      button {
        flex: 1 1 auto;
      }
      @keyframes pin {
        from {
          scale: 0.8;
          opacity: 0;
        }
      }
    `,
  ];

  protected override async firstUpdated(): Promise<void> {
    const { game, players, hints, level } = this.play;
    const { games: history } = await (await this.services.games.archive()).history();
    // This game may not be on the shelf of finished ones yet, or may have been there for long.
    const place = history.findIndex(({ id }) => id === game.header.id);
    const earlier: readonly GameFacts[] = place < 0 ? history : history.slice(0, place);
    const facts = factsOf(game, players, hints);
    this.medals = [...medalsIn([...earlier, facts])].flatMap(([medal, by]) =>
      by === facts ? medal : [],
    );

    const before = earlier.findLast(({ against }) => against === 'computer');
    if (level && facts.result === 'won' && before?.result === 'won' && before.opponent === level)
      this.next = LEVELS[LEVELS.indexOf(level) + 1];
  }

  protected override render(): unknown {
    const { medals, next, play } = this;
    return html`<div aria-live="polite">
      ${
        next
          ? html`<section class="card">
              <p>
                <b>Two wins running.</b> The ${next}
                ${LEVEL_LINES[next].replace(/^./, (first) => first.toLowerCase())}
              </p>
              <button @click=${() => void playAgain(play, this.services, next)}>
                Play the ${next}
              </button>
            </section>`
          : nothing
      }
      ${
        medals.length
          ? html`<ul class="card" aria-label="New medals">
              <li class="eyebrow">${medals.length > 1 ? 'New medals' : 'A new medal'}</li>
              ${medals.map((medal) => medalItem(medal, ''))}
            </ul>`
          : nothing
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-laurels': Laurels;
  }
}
