import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { DEFAULT_LEVEL, LEVELS } from '../../computer/levels.ts';
import { alike } from '../../game/canonical.ts';
import { outcomeOf, type Game } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import { tallyOf } from '../../game/tally.ts';
import { isLegalDraft } from '../../rules/layout.ts';
import { hullsOf } from '../battle/views.ts';
import '../board/board.ts';
import { rematchCard, rematchStyles, verdictLine } from '../friend/rematch.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import type { Friendship, Play } from '../services.ts';
import { SOLO_SETUP } from '../settings.ts';
import { epilogue, headline } from '../wording/result.ts';
import { rulesTitle } from '../wording/words.ts';
import './celebration.ts';
import { resultStyles } from './result.styles.ts';

@customElement('bs-result')
export class ResultScreen extends Screen {
  @property({ attribute: false }) play!: Play;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) friend: Friendship | undefined;

  static override styles = [controls, fields, resultStyles, rematchStyles];

  protected override firstUpdated(): void {
    scrollTo(0, 0);
    this.focusOn('h1');
  }

  protected override render(): unknown {
    const { game, friend } = this;
    const { side } = this.play;
    const { id, names, rules } = game.header;
    const outcome = outcomeOf(game);
    if (!outcome) return nothing;
    const won = outcome.winner === side;
    return html`<bs-top-bar>
        <p class="muted">
          <bdi>${names[otherSide(side)]}</bdi> · ${rulesTitle(rules.name, rules.board)}
        </p>
      </bs-top-bar>
      <div class="announcement ${won ? 'won' : ''}">
        ${won ? html`<bs-celebration .gameId=${id}></bs-celebration>` : nothing}
        <div class="words">
          <h1 tabindex="-1" aria-describedby="epilogue">${headline(outcome, side)}</h1>
          <p id="epilogue" class="message">${epilogue(game, outcome, side)}</p>
          ${friend && outcome.winner !== null ? verdictLine(this.play.verdict) : nothing}
          ${this.#figures()}
          <div class="actions">
            <button
              class="primary"
              aria-disabled=${friend?.link === 'connected' && friend.again.ours}
              @click=${this.#playAgain}
            >
              Play Again
            </button>
          </div>
          ${friend ? rematchCard(id, friend) : nothing}
        </div>
      </div>
      <div class="fleets">
        ${this.#fleet(otherSide(side), 'Their fleet')} ${this.#fleet(side, 'Your fleet')}
      </div>`;
  }

  #figures(): unknown {
    const { shots, hits, longestStreak } = tallyOf(this.game, this.play.side);
    if (!shots) return nothing;
    const figures = {
      Shots: shots,
      'Hit rate': `${Math.round((100 * hits) / shots)}%`,
      'Best run': longestStreak,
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
    const revealed = game.endings[side]?.secret?.layout ?? [];
    return html`<bs-board
      label=${label}
      zoomable
      .board=${rules.board}
      .marks=${game.waters[side].marks}
      .hulls=${hullsOf(game, side, isLegalDraft(rules, revealed) ? revealed : [], 'survivor')}
    ></bs-board>`;
  }

  readonly #playAgain = async (): Promise<void> => {
    const { settings, navigation } = this.services;
    if (this.friend) {
      const linked = this.friend.link === 'connected' || this.friend.link === 'interrupted';
      if (linked) this.friend.playAgain();
      else navigation.replace({ screen: 'friend' });
      return;
    }
    const { rules, names } = this.game.header;
    const level = LEVELS.find((name) => name === names[otherSide(this.play.side)]) ?? DEFAULT_LEVEL;
    const last = await settings.get(SOLO_SETUP);
    const draft = last && alike(last.rules, rules) ? last.draft : [];
    await settings.set(SOLO_SETUP, { rules, level, draft });
    navigation.replace({ screen: 'computer' });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-result': ResultScreen;
  }
}
