import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { bothCommitted, outcomeOf, type Game } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import type { Order } from '../../rules/orders.ts';
import { icon } from '../art/icons.ts';
import '../board/board.ts';
import type { BoardElement, Press } from '../board/board.ts';
import { effectOf } from '../feel/effects.ts';
import '../feel/mute-button.ts';
import { announce } from '../parts/announcement.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import '../parts/help-button.ts';
import '../parts/resign-button.ts';
import '../parts/top-bar.ts';
import type { Friendship, Play } from '../services.ts';
import { battleStatus, gameTitle, salvoHits } from '../wording/battle.ts';
import { WAIT_FOR_TURN } from '../wording/refusals.ts';
import { battleStyles } from './battle.styles.ts';
import { captionFor, fleetList } from './captions.ts';
import { fleetControls, isOnTheTable } from './extra-parts.ts';
import { FiringController } from './firing-controller.ts';
import { HintController } from './hint-controller.ts';
import './rules-button.ts';
import type { RulesButton } from './rules-button.ts';
import './shot-log.ts';
import { hullsOf, latestAt, notesOf } from './views.ts';

/** Cells smaller than this, in pixels, are too easy to miss with a finger. */
const SMALLEST_SURE_CELL = 30;

@customElement('bs-battle')
export class BattleScreen extends LitElement {
  @property({ attribute: false }) play!: Play;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) side: Side = 0;
  @property({ attribute: false }) friend: Friendship | undefined;

  @query('.enemy') private enemyBoard!: BoardElement;
  @query('#target') private target!: HTMLInputElement;
  @query('bs-rules-button') private rulesButton!: RulesButton;

  readonly #firing = new FiringController(this);
  readonly #hint = new HintController(this);
  /** Wrecks from before this are not seen going down again. */
  #since: { side: Side; shots: number } | undefined;

  static override styles = [controls, fields, battleStyles];

  /** The player's shot lands a frame before the words change, because they are slow to lay out. */
  protected override async scheduleUpdate(): Promise<void> {
    const { game, side } = this;
    const enemy = otherSide(side);
    const { marks } = game.waters[enemy];
    if (this.#since?.side === side && this.enemyBoard.marks !== marks && !document.hidden) {
      const [hulls, latest, notes] = [
        hullsOf(game, enemy),
        latestAt(game, enemy),
        notesOf(game, enemy),
      ];
      Object.assign(this.enemyBoard, { marks, hulls, latest, notes, lively: true });
      await painted(this);
    }
    await super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    if (this.#since?.side !== this.side)
      this.#since = { side: this.side, shots: this.game.shots.length };
    this.toggleAttribute('alone', this.game.header.rules.torpedoes !== undefined);
    // Where both boards have room, each player's stays in its place as the turn changes hands.
    this.toggleAttribute('mirrored', isOnTheTable(this.play) && this.side === 1);
  }

  protected override async firstUpdated(): Promise<void> {
    scrollTo(0, 0);
    await this.enemyBoard.updateComplete;
    this.enemyBoard.focus({ preventScroll: true });
  }

  protected override updated(changed: PropertyValues<this>): void {
    const news = this.game.shots.slice(changed.get('game')?.shots.length ?? Infinity);
    if (news.length) void this.renderRoot.querySelector('bs-mute-button')?.play(effectOf(news));
  }

  protected override render(): TemplateResult {
    const { play, game, side, friend } = this;
    const { rules, id } = game.header;
    const enemy = otherSide(side);
    const { mayFire, refusal, order } = this.#firing;
    const aimed = mayFire ? this.#firing.aimed : [];
    const { turn, news } = battleStatus(game, play, friend?.trouble, aimed);
    const salvo = rules.firing === 'salvo';
    const hint = this.#hint.shown;
    const notes = notesOf(game, enemy);
    const underWay = bothCommitted(game) && !outcomeOf(game) && !friend?.trouble;
    const shooter = underWay ? game.shooter : undefined;
    const lively = game.shots.length > (this.#since?.shots ?? 0);
    const previewed = mayFire ? play.fleetAfter(order) : play.fleet;
    const shipStates =
      typeof previewed === 'object' && !isOnTheTable(play) ? previewed.shipStates : [];
    const ghosts =
      mayFire && order !== 'hold'
        ? hullsOf(game, side, play.fleet?.shipStates, 'ghost').filter(
            ({ look }) => look === 'ghost',
          )
        : [];

    return html`<bs-top-bar>
        <bs-rules-button heading=${gameTitle(game, play)} .rules=${rules}></bs-rules-button>
        <bs-mute-button></bs-mute-button>
        <bs-help-button></bs-help-button>
        <bs-resign-button .play=${play}></bs-resign-button>
      </bs-top-bar>
      ${friend ? html`<bs-link-bar .gameId=${id} .friend=${friend}></bs-link-bar>` : nothing}
      <div class="status ${shooter === side ? 'due' : ''}">
        <p class="message" role="status">
          <b>${turn}</b>
          <span class=${refusal && turn ? 'unseen' : ''}
            >${hint && !aimed.length ? hint.line : news}</span
          >
          ${salvo && !aimed.length ? html`<i class="unseen">${salvoHits(game, play)}</i>` : nothing}
        </p>
        <p class="refusal" role="alert">${announce(refusal)}</p>
      </div>
      <bs-board
        class="enemy"
        label="Enemy waters"
        caption=${captionFor(play, enemy, 'waters')}
        zoomable
        keys="Arrows move. Enter ${salvo ? 'picks, and F ' : ''}fires."
        gesture="fire"
        ?active=${shooter === side}
        ?lively=${lively}
        ?crosshair=${!salvo}
        .board=${rules.board}
        .marks=${game.waters[enemy].marks}
        .notes=${hint?.heat(notes) ?? notes}
        .hulls=${hullsOf(game, enemy)}
        .latest=${latestAt(game, enemy)}
        .aimed=${aimed}
        @cell-press=${this.#onPress}
        @keydown=${this.#onKey}
      ></bs-board>
      <form @submit=${this.#onSubmit} @keydown=${this.#onKey}>
        <label class="eyebrow" for="target">Target</label>
        <input
          id="target"
          placeholder="e.g. A1"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          .enterKeyHint=${'send'}
        />
        <button
          type="button"
          ?hidden=${!play.hint}
          aria-pressed=${Boolean(hint)}
          @click=${this.#onHint}
        >
          Hint
        </button>
        <button class="primary">${icon('target')} Fire</button>
      </form>
      ${fleetControls(play, order, this.#onKey, this.#onOrder)}
      ${
        rules.torpedoes
          ? html`<bs-torpedo-rack class="own" .game=${game}></bs-torpedo-rack>`
          : html`<bs-board
              class="own"
              label="Your waters"
              caption=${captionFor(play, side, 'waters')}
              zoomable
              ?active=${shooter === enemy}
              ?lively=${lively}
              .board=${rules.board}
              .marks=${game.waters[side].marks}
              .notes=${notesOf(game, side)}
              .hulls=${[...hullsOf(game, side, shipStates), ...ghosts]}
              .latest=${latestAt(game, side)}
            ></bs-board>`
      }
      ${fleetList(play, game, enemy)} ${fleetList(play, game, side)}
      <bs-shot-log .game=${game} .viewer=${play}
        >${rules.torpedoes && html`<bs-rules-guide .rules=${rules}></bs-rules-guide>`}</bs-shot-log
      >`;
  }

  readonly #onPress = ({ detail: { cell, by, time } }: CustomEvent<Press>): void => {
    const unsure = this.rulesButton.alwaysAim || this.enemyBoard.cellSize < SMALLEST_SURE_CELL;
    if (by === 'pointer') this.#firing.tap(cell, unsure, time);
    else this.#firing.press(cell);
  };

  readonly #onHint = (): void => {
    if (this.#firing.insistOnTurn(WAIT_FOR_TURN)) void this.#hint.toggle();
  };

  readonly #onOrder = ({ detail }: CustomEvent<Order>): void => {
    this.#firing.steer(detail);
  };

  readonly #onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (this.#firing.submit(this.target.value)) this.target.value = '';
    else if (this.target.matches(':focus')) this.target.select();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') this.#firing.cancel();
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.key === 'f' && event.target === this.enemyBoard && !event.ctrlKey && !event.metaKey)
      this.#firing.submit('');
  };
}

/** An observer's first report comes in a task of its own, straight after the next frame. */
const painted = (element: Element): Promise<void> =>
  new Promise((resolve) => {
    new IntersectionObserver((_, observer) => {
      observer.disconnect();
      resolve();
    }).observe(element);
  });

declare global {
  interface HTMLElementTagNameMap {
    'bs-battle': BattleScreen;
  }
}
