import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { nextActionOf, outcomeOf } from '../../../game/game.ts';
import type { Result } from '../../../lib/result.ts';
import { watch } from '../../../lib/watch.ts';
import type { LoadError } from '../../../match/store.ts';
import type { GameView, OpenGame } from '../../game-view.ts';
import { AppElement, loadingTask } from '../../parts/app-element.ts';
import '../../parts/error-page.ts';
import { screenWrapperStyles } from '../../parts/styles/wrapper.styles.ts';
import { gamesContext, type Games } from '../../services.ts';
import { missionOrDailyLabel } from '../../text/labels.ts';
import { t, withMessages } from '../../text/messages.ts';
import { perspectiveOf } from '../../text/perspective.ts';
import './battle/battle.ts';
import './in-game-placement.ts';

type Step = 'place' | 'battle' | 'result';

/** How long the battle stays on the screen after its last shot, unless the player acts. */
const LAST_SHOT_MS = 1900;

function stepOf({ game, side }: GameView): Step {
  if (outcomeOf(game)) return 'result';
  // The next action is `commit` until the side has placed its ships and confirmed the layout.
  return nextActionOf(game, side) === 'commit' ? 'place' : 'battle';
}

const errorPage = (error: LoadError): TemplateResult =>
  html`<bs-error-page heading=${t(`save.${error}.heading`)}
    >${t(`save.${error}.advice`)}</bs-error-page
  >`;

/** Opens a game of any mode, and shows the step that it has reached. */
@customElement('bs-game')
export class GameScreen extends AppElement {
  @consume({ context: gamesContext })
  private games!: Games;

  @property() gameId = '';
  /** Shows the review in place of the result. */
  @property({ type: Boolean }) review = false;

  @state() private step: Step | undefined;

  readonly #opened = loadingTask(
    this,
    () => [this.gameId],
    ([id]) => this.#open(id),
  );
  /**
   * Loads the result screen's code after the first few shots, so that the download does not delay
   * the game's start and the result can be shown offline.
   */
  readonly #resultLoaded = loadingTask(
    this,
    () => {
      const { view, panels } = this.#opened.value?.value ?? {};
      return [view && (view.game.shots.length > 2 || stepOf(view) === 'result'), panels] as const;
    },
    async ([wanted, panels]) =>
      wanted &&
      Boolean(
        await Promise.all([
          withMessages('secondaryScreens', import('./result/result.ts')),
          panels?.importResultElements?.(),
        ]),
      ),
  );
  /** Loads the review's code on demand: it is large, and most games are played without it. */
  readonly #reviewLoaded = loadingTask(
    this,
    () => [this.review],
    async ([review]) =>
      review &&
      Boolean(await withMessages('secondaryScreens', import('../../parts/review/review.ts'))),
  );
  /** True if the game ended while this screen was open. Reset when the review is opened. */
  #justEnded = false;

  static override styles = screenWrapperStyles;

  protected override render(): unknown {
    const opened = this.#opened.value;
    if (!opened) return nothing;
    if (!opened.ok) return errorPage(opened.error);
    const { view, panels } = opened.value;
    if (view.loadError) return errorPage(view.loadError);
    return panels.replacesGame?.() ?? this.#renderStep(opened.value);
  }

  #renderStep({ view, panels }: OpenGame): unknown {
    if (this.step === 'place')
      return html`<bs-in-game-placement .view=${view} .panels=${panels}></bs-in-game-placement>`;
    if (this.step === 'battle')
      return html`<bs-battle .view=${view} .panels=${panels}></bs-battle>`;
    const replacement = this.step && panels.replacesResult?.();
    if (replacement || !this.#resultLoaded.value) return replacement ?? nothing;
    if (!this.review)
      return html`<bs-result
        .view=${view}
        .panels=${panels}
        ?justEnded=${this.#justEnded}
      ></bs-result>`;
    this.#justEnded = false;
    if (!this.#reviewLoaded.value) return nothing;
    return html`<bs-review
      .game=${view.game}
      .perspective=${perspectiveOf(view)}
      .hints=${view.hintsUsed}
      .missionOrDaily=${missionOrDailyLabel(view.mode)}
      >${panels.reviewNote?.()}${panels.shareButton?.()}</bs-review
    >`;
  }

  async #open(id: string): Promise<Result<OpenGame, LoadError>> {
    const opened = await this.games.open(id);
    if (!opened.ok) return opened;
    const { view } = opened.value;
    view.keepOpenUntil(this.disconnectSignal);
    watch(
      () => stepOf(view),
      (step) => void this.#goToStep(step, view),
      this.disconnectSignal,
    );
    return opened;
  }

  async #goToStep(step: Step, { game }: GameView): Promise<void> {
    const endedBy = outcomeOf(game)?.by;
    this.#justEnded = step === 'result' && this.step !== undefined;
    // If a shot ended the game, the player gets time to see it. `exhaustion` is running out of
    // shots, in rules that limit them.
    if (this.step === 'battle' && (endedBy === 'sinking' || endedBy === 'exhaustion'))
      await waitForInput(LAST_SHOT_MS);
    this.step = step;
  }
}

/** Resolves at the next click, key or scroll, or else after `ms`. A key that is held does not count. */
function waitForInput(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (event?: Event): void => {
      if (event instanceof KeyboardEvent && event.repeat) return;
      listening.abort();
      resolve();
    };
    setTimeout(finish, ms);
    for (const type of ['click', 'keydown', 'wheel'])
      addEventListener(type, finish, { signal: listening.signal });
  });
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-game': GameScreen;
  }
}
