import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { bothCommitted, outcomeOf, type Game } from '../../game/game.ts';
import { otherSide } from '../../game/record.ts';
import { cellName } from '../../rules/notation.ts';
import { icon } from '../art/icons.ts';
import '../board/board.ts';
import type { BoardElement, Press } from '../board/board.ts';
import '../friend/link-bar.ts';
import { announce } from '../parts/announcement.ts';
import { controls } from '../parts/controls.styles.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import { fields } from '../parts/fields.styles.ts';
import '../parts/help-button.ts';
import '../parts/resign-button.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import type { Friendship, Play } from '../services.ts';
import { ALWAYS_AIM } from '../settings.ts';
import { battleStatus, rulesInForce } from '../wording/battle.ts';
import { rulesTitle } from '../wording/words.ts';
import { battleStyles } from './battle.styles.ts';
import { FiringController } from './firing-controller.ts';
import './fleet-list.ts';
import './shot-log.ts';
import { hullsOf, latestAt } from './views.ts';

/** Cells smaller than this, in pixels, are too easy to miss with a finger. */
const SMALLEST_SURE_CELL = 30;

@customElement('bs-battle')
export class BattleScreen extends Screen {
  @property({ attribute: false }) play!: Play;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) friend: Friendship | undefined;

  @state() private alwaysAim = false;

  @query('.enemy') private enemyBoard!: BoardElement;
  @query('#target') private target!: HTMLInputElement;
  @query('#rules') private rulesDialog!: Dialog;

  readonly #firing = new FiringController(this);
  #shotsAtOpening = 0;

  static override styles = [controls, fields, battleStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#shotsAtOpening = this.game.shots.length;
  }

  protected override async firstUpdated(): Promise<void> {
    await this.enemyBoard.updateComplete;
    this.enemyBoard.focus({ preventScroll: true });
    this.alwaysAim = (await this.services.settings.get(ALWAYS_AIM)) ?? false;
  }

  protected override render(): TemplateResult {
    const { game, friend } = this;
    const { side, layout } = this.play;
    const { rules, names } = game.header;
    const enemy = otherSide(side);
    const { mayFire, refusal } = this.#firing;
    const aimed = mayFire ? this.#firing.aimed : undefined;
    const { turn, news } = battleStatus(game, side, friend?.link);
    const underWay =
      bothCommitted(game) && !outcomeOf(game) && (friend?.link ?? 'connected') === 'connected';
    const shooter = underWay ? game.shooter : undefined;
    const lively = game.shots.length > this.#shotsAtOpening;
    const aimedName = aimed === undefined ? undefined : cellName(rules.board, aimed);

    return html`<bs-top-bar>
        <h1>
          <button
            class="quiet"
            title="Rules in force"
            aria-haspopup="dialog"
            @click=${this.#showRules}
          >
            <span><bdi>${names[enemy]}</bdi> · ${rulesTitle(rules.name, rules.board)}</span>
            ${icon('back')}
          </button>
        </h1>
        <bs-help-button></bs-help-button>
        <bs-resign-button .play=${this.play}></bs-resign-button>
      </bs-top-bar>
      ${friend ? html`<bs-link-bar .gameId=${game.header.id} .friend=${friend}></bs-link-bar>` : nothing}
      <div class="status ${shooter === side ? 'due' : ''}">
        <p class="message" role="status">
          <b>${turn}</b>
          <span class=${refusal && turn ? 'unseen' : ''}
            >${aimedName ? `Aiming at ${aimedName}. Tap it again to fire.` : news}</span
          >
        </p>
        <p class="refusal" role="alert">${announce(refusal)}</p>
      </div>
      <bs-board
        class="enemy"
        label="Enemy waters"
        zoomable
        gesture=${mayFire ? 'fire' : 'none'}
        ?active=${shooter === side}
        ?lively=${lively}
        .board=${rules.board}
        .marks=${game.waters[enemy].marks}
        .hulls=${hullsOf(game, enemy)}
        .latest=${latestAt(game, enemy)}
        .aimed=${aimed === undefined ? [] : [aimed]}
        @cell-press=${this.#onPress}
        @keydown=${this.#onKey}
      ></bs-board>
      <form @submit=${this.#onSubmit} @keydown=${this.#onKey}>
        <label class="eyebrow" for="target">Target</label>
        <input
          id="target"
          placeholder=${aimedName ?? 'Type a cell'}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          .enterKeyHint=${'send'}
        />
        <button class="primary">${icon('target')} Fire</button>
      </form>
      <bs-board
        class="own"
        label="Your waters"
        zoomable
        ?active=${shooter === enemy}
        ?lively=${lively}
        .board=${rules.board}
        .marks=${game.waters[side].marks}
        .hulls=${hullsOf(game, side, layout)}
        .latest=${latestAt(game, side)}
      ></bs-board>
      <bs-fleet-list
        class="theirs"
        label="Their fleet"
        .fleet=${rules.fleet}
        .wrecks=${game.waters[enemy].wrecks}
      ></bs-fleet-list>
      <bs-fleet-list
        class="yours"
        label="Your fleet"
        .fleet=${rules.fleet}
        .wrecks=${game.waters[side].wrecks}
      ></bs-fleet-list>
      <bs-shot-log .game=${game} .viewer=${side}></bs-shot-log>
      <bs-dialog id="rules" heading="Rules and options">
        <ul>
          ${rulesInForce(rules).map((rule) => html`<li>${rule}</li>`)}
        </ul>
        <label class="switch">
          <input type="checkbox" .checked=${this.alwaysAim} @change=${this.#toggleAim} />
          Confirm shots: the first tap aims, the second fires
        </label>
      </bs-dialog>`;
  }

  readonly #onPress = ({ detail: { cell, by } }: CustomEvent<Press>): void => {
    const unsure = this.alwaysAim || this.enemyBoard.cellSize < SMALLEST_SURE_CELL;
    this.#firing.press(cell, by === 'pointer' && unsure);
  };

  readonly #onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (this.#firing.submit(this.target.value)) this.target.value = '';
    else if (this.target.matches(':focus')) this.target.select();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') this.#firing.cancel();
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
  };

  readonly #showRules = (): void => void this.rulesDialog.show();

  readonly #toggleAim = (): void => {
    this.alwaysAim = !this.alwaysAim;
    void this.services.settings.set(ALWAYS_AIM, this.alwaysAim);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-battle': BattleScreen;
  }
}
