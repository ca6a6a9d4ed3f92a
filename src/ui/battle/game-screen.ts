import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dueFrom, outcomeOf } from '../../game/game.ts';
import type { Side } from '../../game/record.ts';
import type { Unavailable } from '../../match/match.ts';
import '../parts/dead-end.ts';
import { Screen } from '../parts/screen.ts';
import type { Play } from '../services.ts';
import { latestNews } from '../wording/battle.ts';
import { UNAVAILABLE } from '../wording/saves.ts';
import './battle-screen.ts';
import { isOnTheTable, loadPartsFor } from './extra-parts.ts';

const LAST_SINKING_MS = 1600;

/** Opens a game and shows the step that it has reached. */
@customElement('bs-game')
export class GameScreen extends Screen {
  @property() gameId = '';
  @property({ type: Boolean }) review = false;

  @state() private play: Play | Unavailable | undefined;
  @state() private step: 'place' | 'battle' | 'result' | undefined;

  /** On a shared device, the player who last lifted the cover. */
  @state() private holder: Side | undefined;

  #ending = false;
  #fresh = false;

  static override styles = css`
    :host {
      display: contents;
    }
  `;

  protected override async firstUpdated(): Promise<void> {
    const play = await this.services.games.open(this.gameId);
    this.play = play;
    if (typeof play === 'string') return;
    const close = (): void => {
      play.close();
    };
    if (this.left.aborted) close();
    this.left.addEventListener('abort', close);
    await loadPartsFor(play);
    play.watch(() => void this.#follow(play));
  }

  protected override render(): unknown {
    const { play, step } = this;
    const lost = typeof play === 'object' ? play.lost : play;
    if (lost) {
      const { heading, advice } = UNAVAILABLE[lost];
      return html`<bs-dead-end heading=${heading}>${advice}</bs-dead-end>`;
    }
    if (typeof play !== 'object' || !step) return nothing;
    const { game, friend, side } = play;
    if (this.#isCovered(play)) {
      const lift = (): void => {
        this.holder = side;
      };
      return html`<bs-cover name=${game.header.names[side]} @cover-lift=${lift}>
        <p>
          ${step === 'place' ? 'It is their turn to hide a fleet.' : latestNews(game, play) || 'They fire first.'}
        </p>
      </bs-cover>`;
    }
    if (step === 'place')
      return html`<bs-muster .play=${play} .game=${game} .friend=${friend}></bs-muster>`;
    if (step === 'result' && this.review) {
      this.#fresh = false;
      void import('../review/review-screen.ts');
      return html`<bs-review
        .game=${game}
        .side=${side}
        ?byName=${play.shared}
        .hints=${play.hints}
      ></bs-review>`;
    }
    return step === 'result'
      ? html`<bs-result
          ?fresh=${this.#fresh}
          .play=${play}
          .game=${game}
          .friend=${friend}
        ></bs-result>`
      : html`<bs-battle .side=${side} .play=${play} .game=${game} .friend=${friend}></bs-battle>`;
  }

  /** A device that lies on the table is covered only when the game is opened, and between placings. */
  #isCovered(play: Play): boolean {
    if (!play.shared || outcomeOf(play.game)) return false;
    return this.step === 'battle' && isOnTheTable(play)
      ? this.holder === undefined
      : this.holder !== play.side;
  }

  async #follow(play: Play): Promise<void> {
    this.requestUpdate();
    if (this.step === 'place' && play.shared && !play.game.commitments.includes(null))
      this.holder = undefined;
    const outcome = outcomeOf(play.game);
    if (!outcome) this.step = dueFrom(play.game, play.side) === 'commit' ? 'place' : 'battle';
    if (!outcome || this.#ending) return;
    this.#ending = true;
    this.#fresh = this.step !== undefined;
    const seenLive =
      this.step === 'battle' && (outcome.by === 'sinking' || outcome.by === 'exhaustion');
    await Promise.all([import('../result/result-screen.ts'), seenLive && pauseUntilInput()]);
    this.step = 'result';
  }
}

/** Lets the last ship go down. */
function pauseUntilInput(): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (event?: Event): void => {
      if (event instanceof KeyboardEvent && event.repeat) return;
      listening.abort();
      resolve();
    };
    setTimeout(finish, LAST_SINKING_MS);
    for (const type of ['click', 'keydown', 'wheel'])
      addEventListener(type, finish, { signal: listening.signal });
  });
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-game': GameScreen;
  }
}
