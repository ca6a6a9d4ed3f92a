import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { outcomeOf, type Game } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import { statsOf } from '../../game/side-stats.ts';
import { captionFor } from '../battle/captions.ts';
import { hullsOf, notesOf } from '../battle/views.ts';
import '../board/board.ts';
import '../feel/mute-button.ts';
import { rematchCard, rematchStyles, verdictLine } from '../friend/rematch.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import { pageLayout } from '../parts/page.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import type { Friendship, Play } from '../services.ts';
import '../torpedo/personal-best.ts';
import { gameTitle } from '../wording/battle.ts';
import { epilogue, headline } from '../wording/result.ts';
import './celebration.ts';
import './laurels.ts';
import { playAgain } from './play-again.ts';
import { resultStyles } from './result.styles.ts';

@customElement('bs-result')
export class ResultScreen extends Screen {
  @property({ attribute: false }) play!: Play;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) friend: Friendship | undefined;
  /** Set if the game has only just ended. */
  @property({ type: Boolean }) fresh = false;

  static override styles = [controls, fields, pageLayout, resultStyles, rematchStyles];

  protected override firstUpdated(): void {
    this.arrive();
    if (this.fresh && outcomeOf(this.game)?.winner === this.play.side)
      void this.renderRoot.querySelector('bs-mute-button')?.play('victory');
  }

  protected override render(): unknown {
    const { game, friend } = this;
    const { side } = this.play;
    const { id, rules } = game.header;
    const outcome = outcomeOf(game);
    if (!outcome) return nothing;
    const won = outcome.winner === side;
    return html`<bs-top-bar>
        <p class="muted">${gameTitle(game, this.play)}</p>
        <bs-mute-button></bs-mute-button>
      </bs-top-bar>
      <div class="announcement ${won ? 'won' : ''}">
        ${won ? html`<bs-celebration .gameId=${id}></bs-celebration>` : nothing}
        <div class="words">
          <h1 tabindex="-1" aria-describedby="epilogue">${headline(game, outcome, this.play)}</h1>
          <p id="epilogue" class="message">${epilogue(game, outcome, this.play)}</p>
          ${friend && outcome.winner !== null ? verdictLine(this.play.verdict) : nothing}
          ${rules.torpedoes ? html`<bs-personal-best .game=${game}></bs-personal-best>` : nothing}
          ${this.#figures()}
          <div class="actions">
            <button
              class="primary"
              aria-disabled=${friend?.link === 'connected' && friend.again.ours}
              @click=${this.#playAgain}
            >
              Play Again
            </button>
            <button @click=${this.#review}>Review</button>
            ${friend?.listed ? html`<button @click=${this.#toList}>Back to the list</button>` : nothing}
          </div>
          ${friend ? rematchCard(id, friend) : nothing}
          <bs-laurels .play=${this.play}></bs-laurels>
        </div>
      </div>
      <div class="fleets">
        ${this.#fleet(otherSide(side), 'Their fleet')}
        ${rules.torpedoes ? nothing : this.#fleet(side, 'Your fleet')}
      </div>`;
  }

  #figures(): unknown {
    const { shots, hits, longestStreak } = statsOf(this.game, this.play.side);
    if (!shots) return nothing;
    const { shared, hints } = this.play;
    const figures = {
      [`${shared ? 'Winner’s shot' : 'Shot'}${shots > 1 ? 's' : ''}`]: shots,
      'Hit rate': `${Math.round((100 * hits) / shots)}%`,
      'Best run': longestStreak,
      ...(hints > 0 && { [hints > 1 ? 'Hints' : 'Hint']: hints }),
    };
    return html`<dl>
      ${Object.entries(figures).map(
        ([name, value]) =>
          html`<div>
            <dt class="eyebrow">${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>`;
  }

  #fleet(side: Side, label: string): TemplateResult {
    const { game } = this;
    const { rules } = game.header;
    return html`<bs-board
      label=${captionFor(this.play, side, 'fleet') || label}
      .notes=${notesOf(game, side)}
      zoomable
      .board=${rules.board}
      .marks=${game.waters[side].marks}
      .hulls=${hullsOf(game, side, this.play.revealed(side), 'survivor')}
    ></bs-board>`;
  }

  readonly #review = (): void => {
    this.services.navigation.go({ screen: 'game', id: this.game.header.id, review: true });
  };

  readonly #toList = (): void => {
    this.services.navigation.replace({ screen: 'friend' });
  };

  readonly #playAgain = ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) void playAgain(this.play, this.services);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-result': ResultScreen;
  }
}
