import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dueFrom, outcomeOf } from '../../game/game.ts';
import type { Unavailable } from '../../match/match.ts';
import '../parts/dead-end.ts';
import { Screen } from '../parts/screen.ts';
import type { Play } from '../services.ts';
import { UNAVAILABLE } from '../wording/saves.ts';
import './battle-screen.ts';

const LAST_SINKING_MS = 1600;

/** Opens a game and shows the step that it has reached. */
@customElement('bs-game')
export class GameScreen extends Screen {
  @property() gameId = '';

  @state() private play: Play | Unavailable | undefined;
  @state() private step: 'place' | 'battle' | 'result' | undefined;

  #ending = false;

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
    if (play.friend) await import('../friend/muster-screen.ts');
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
    const { game, friend } = play;
    if (step === 'place' && friend)
      return html`<bs-muster .play=${play} .game=${game} .friend=${friend}></bs-muster>`;
    return step === 'result'
      ? html`<bs-result .play=${play} .game=${game} .friend=${friend}></bs-result>`
      : html`<bs-battle .play=${play} .game=${game} .friend=${friend}></bs-battle>`;
  }

  async #follow(play: Play): Promise<void> {
    this.requestUpdate();
    const outcome = outcomeOf(play.game);
    if (!outcome) this.step = dueFrom(play.game, play.side) === 'commit' ? 'place' : 'battle';
    if (!outcome || this.#ending) return;
    this.#ending = true;
    const seenLive = this.step === 'battle' && outcome.by === 'sinking';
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
