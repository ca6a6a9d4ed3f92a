import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LEVELS, type Level } from '../../computer/levels.ts';
import { controls } from '../parts/controls.styles.ts';
import { Screen } from '../parts/screen.ts';
import { playAgain } from '../result/play-again.ts';
import type { Play } from '../services.ts';
import { LEVEL_LINES } from '../wording/levels.ts';

/** After a win against the computer: offers the next level, if the game before was one too. */
@customElement('bs-promotion')
export class Promotion extends Screen {
  @property({ attribute: false }) play!: Play;

  @state() private next: Level | undefined;

  static override styles = [
    controls,
    css`
      :host {
        display: contents;
      }
      .card {
        display: flex;
        gap: 0.75rem;
        align-items: center;
        padding: 0.6rem 0.6rem 0.6rem 0.9rem;
        font-size: 0.9rem;
        text-align: start;
      }
      p {
        flex: 1;
      }
    `,
  ];

  protected override async firstUpdated(): Promise<void> {
    const { level, game } = this.play;
    const cards = await (await this.services.games.archive()).listFinished();
    const games = cards.map(({ summary }) => summary);
    const before = games
      .slice(games.findIndex(({ id }) => id === game.header.id) + 1)
      .find(({ players, torpedoes }) => players[1].kind === 'computer' && torpedoes === null);
    const opponent = before?.players[1];
    if (before?.winner === 0 && opponent?.kind === 'computer' && opponent.level === level)
      this.next = LEVELS[LEVELS.indexOf(level) + 1];
  }

  protected override render(): unknown {
    const { next, play } = this;
    if (!next) return nothing;
    return html`<div class="card">
      <p>
        <b>Two wins running.</b> The ${next}
        ${LEVEL_LINES[next].replace(/^./, (first) => first.toLowerCase())}
      </p>
      <button @click=${() => void playAgain(play, this.services, next)}>Play the ${next}</button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-promotion': Promotion;
  }
}
