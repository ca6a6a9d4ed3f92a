import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { bothCommitted, outcomeOf } from '../../../../game/game.ts';
import { otherSide, type Side } from '../../../../game/record.ts';
import type { Cell } from '../../../../rules/board.ts';
import type { FleetMove } from '../../../../rules/fleet-move.ts';
import { hasFleet, isOneSided } from '../../../../rules/rules.ts';
import type { GameView, Panels } from '../../../game-view.ts';
import { announce } from '../../../parts/announcement.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { icon } from '../../../parts/art/icons.ts';
import '../../../parts/board/board.ts';
import type { BoardElement, CellPress } from '../../../parts/board/board.ts';
import {
  drawnShipsAfloat,
  drawnShipsOf,
  latestShotsAt,
  notesOf,
} from '../../../parts/board/game-layers.ts';
import { withHeat } from '../../../parts/board/heat-map.ts';
import '../../../parts/help-button.ts';
import '../../../parts/rules/rules-guide.ts';
import { effectOf, playEffect, prepareSound } from '../../../parts/sound/effects.ts';
import '../../../parts/sound/mute-button.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { fields } from '../../../parts/styles/fields.styles.ts';
import '../../../parts/top-bar.ts';
import { ALWAYS_AIM } from '../../../settings.ts';
import { t } from '../../../text/messages.ts';
import { fleetLabel, gameTitle, perspectiveOf, watersLabel } from '../../../text/perspective.ts';
import '../resign-button.ts';
import { battleStyles } from './battle.styles.ts';
import { FiringController } from './firing-controller.ts';
import './fleet-list.ts';
import { HintController } from './hint-controller.ts';
import './move-controls.ts';
import './rules-button.ts';
import './shot-log.ts';
import { battleStatus, describeSalvoHits } from './status.ts';

/** On cells smaller than this, in pixels, a finger easily misses, so the first tap only aims. */
const MIN_CELL_FOR_ONE_TAP = 30;
/** The ships of a fleet with more than this are grouped by their length. */
const MAX_SHIPS_LISTED = 5;

/** Both boards, the status line, and the controls for firing. */
@customElement('bs-battle')
export class Battle extends AppElement {
  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) panels: Panels = {};

  @query('.enemy') private enemyBoard!: BoardElement;
  @query('#target') private target!: HTMLInputElement;

  readonly #firing = new FiringController(this);
  readonly #hint = new HintController(this);
  /** The side being shown, and the number of shots when it appeared. Only later sinkings are animated. */
  #shown: { side: Side; shotCountThen: number } | undefined;
  /** How many of the game's shots have had their sound played. */
  #shotsSounded = 0;

  static override styles = [controls, fields, battleStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    prepareSound(this.settings, this.disconnectSignal);
  }

  /** Paints the player's shot first, and the rest of the screen, whose text is slow to lay out, a frame later. */
  protected override async scheduleUpdate(): Promise<void> {
    const { game, side } = this.view;
    const enemy = otherSide(side);
    const { marks } = game.waters[enemy];
    if (this.#shown?.side === side && this.enemyBoard.marks !== marks && !document.hidden) {
      Object.assign(this.enemyBoard, {
        marks,
        drawnShips: drawnShipsOf(game, enemy),
        latest: latestShotsAt(game, enemy),
        notes: notesOf(game, enemy),
        animateWrecks: true,
      });
      await afterNextPaint(this);
    }
    await super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const { game, rules, side, fleetHidden } = this.view;
    if (this.#shown?.side !== side) this.#shown = { side, shotCountThen: game.shots.length };
    this.toggleAttribute('one-sided', isOneSided(rules));
    // When both players watch one screen, each one's board stays in its place as the turn changes.
    this.toggleAttribute('mirrored', fleetHidden && side === 1);
  }

  protected override async firstUpdated(): Promise<void> {
    this.#shotsSounded = this.view.game.shots.length;
    scrollTo(0, 0);
    await this.enemyBoard.updateComplete;
    this.enemyBoard.focus({ preventScroll: true });
  }

  protected override updated(): void {
    const { shots } = this.view.game;
    if (shots.length > this.#shotsSounded)
      playEffect(this.settings, effectOf(shots.slice(this.#shotsSounded)));
    this.#shotsSounded = shots.length;
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { game, rules, side } = view;
    return html`<bs-top-bar>
        <bs-rules-button heading=${gameTitle(view)} .rules=${rules}></bs-rules-button>
        <bs-mute-button></bs-mute-button>
        <bs-help-button></bs-help-button>
        <bs-resign-button .view=${view}></bs-resign-button>
      </bs-top-bar>
      ${this.#panel('statusBar', 'status-bar')} ${this.#status()} ${this.#enemyWaters()}
      ${this.#targetForm()} ${this.#fleetControls()}
      ${hasFleet(rules, side) ? this.#ownWaters() : this.#panel('ownSide', 'own')}
      ${this.#fleetList(otherSide(side))} ${this.#fleetList(side)}
      <bs-shot-log .game=${game} .perspective=${perspectiveOf(view)}
        >${isOneSided(rules) ? html`<bs-rules-guide .rules=${rules}></bs-rules-guide>` : nothing}</bs-shot-log
      >`;
  }

  /** The side that is to fire, unless the battle has not begun, is over or is paused. */
  get #shooter(): Side | undefined {
    const { game, pausedBy } = this.view;
    return bothCommitted(game) && !outcomeOf(game) && !pausedBy ? game.shooter : undefined;
  }

  get #aimed(): readonly Cell[] {
    return this.#firing.mayFire ? this.#firing.aimed : [];
  }

  get #animateWrecks(): boolean {
    return this.view.game.shots.length > (this.#shown?.shotCountThen ?? 0);
  }

  /** In pass and play the caption has the owner's name. The board's accessible name does not change. */
  #captionOf(side: Side): string {
    return watersLabel(perspectiveOf(this.view), side);
  }

  #panel(name: keyof Panels, className: string): unknown {
    const panel = this.panels[name]?.();
    return panel ? html`<div class="panel ${className}">${panel}</div>` : nothing;
  }

  #status(): TemplateResult {
    const { game, rules, side, pausedBy } = this.view;
    const perspective = perspectiveOf(this.view);
    const { refusal } = this.#firing;
    const isAiming = this.#aimed.length > 0;
    const { turn, detail } = battleStatus(game, perspective, pausedBy, this.#aimed);
    const hint = isAiming ? undefined : this.#hint.shown;
    return html`<div class="status ${this.#shooter === side ? 'your-turn' : ''}">
      <p class="message" role="status">
        <b>${turn}</b>
        <span class=${refusal && turn ? 'visually-hidden' : ''}>${hint?.sentence ?? detail}</span>
        ${rules.firing === 'salvo' && !isAiming ? html`<i class="visually-hidden">${describeSalvoHits(game, perspective)}</i>` : nothing}
      </p>
      <p class="refusal" role="alert">${announce(refusal)}</p>
    </div>`;
  }

  #enemyWaters(): TemplateResult {
    const { game, rules, side } = this.view;
    const enemy = otherSide(side);
    const salvo = rules.firing === 'salvo';
    const hint = this.#hint.shown;
    const notes = notesOf(game, enemy);
    return html`<bs-board
      class="enemy"
      label=${t('game.waters', { who: 'they' })}
      caption=${this.#captionOf(enemy)}
      zoomable
      keyboardHelp=${t(salvo ? 'battle.salvoKeys' : 'battle.keys')}
      aimLabel=${t('cell.picked')}
      gesture="fire"
      ?active=${this.#shooter === side}
      ?animateWrecks=${this.#animateWrecks}
      ?crosshair=${!salvo}
      .board=${rules.board}
      .marks=${game.waters[enemy].marks}
      .notes=${hint ? withHeat(notes, hint.chances) : notes}
      .drawnShips=${drawnShipsOf(game, enemy)}
      .latest=${latestShotsAt(game, enemy)}
      .aimed=${this.#aimed}
      @cell-press=${this.#onPress}
      @keydown=${this.#onKey}
    ></bs-board>`;
  }

  /** A move that has been chosen is previewed: the ships are drawn where it will take them. */
  #ownWaters(): TemplateResult {
    const { view } = this;
    const { game, rules, side, fleet } = view;
    const fleetMove = this.#firing.mayFire ? this.#firing.fleetMove : 'hold';
    const ships = view.fleetHidden ? [] : view.fleetAfter(fleetMove)?.value?.shipStates;
    const beforeMove =
      fleetMove === 'hold' ? [] : drawnShipsAfloat(rules, fleet?.shipStates, 'before-move');
    return html`<bs-board
      class="own"
      label=${t('game.waters', { who: 'you' })}
      caption=${this.#captionOf(side)}
      zoomable
      ?active=${this.#shooter === otherSide(side)}
      ?animateWrecks=${this.#animateWrecks}
      .board=${rules.board}
      .marks=${game.waters[side].marks}
      .notes=${notesOf(game, side)}
      .drawnShips=${[...drawnShipsOf(game, side, ships), ...beforeMove]}
      .latest=${latestShotsAt(game, side)}
    ></bs-board>`;
  }

  #targetForm(): TemplateResult {
    return html`<form @submit=${this.#onSubmit} @keydown=${this.#onKey}>
      <label class="caps-label" for="target">${t('battle.target')}</label>
      <input
        id="target"
        placeholder=${t('battle.target.placeholder')}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        .enterKeyHint=${'send'}
      />
      <button
        type="button"
        ?hidden=${!this.view.traits.hints}
        aria-pressed=${Boolean(this.#hint.shown)}
        @click=${this.#onHint}
      >
        ${t('battle.hint')}
      </button>
      <button class="primary">${icon('target')} ${t('battle.fire')}</button>
    </form>`;
  }

  #fleetControls(): unknown {
    const { fleet, rules, fleetHidden } = this.view;
    if (fleetHidden) return this.#panel('hiddenFleet', 'fleet-controls');
    if (!fleet || !rules.moves) return nothing;
    return html`<bs-move-controls
      class="fleet-controls"
      .fleet=${fleet}
      .fleetMove=${this.#firing.fleetMove}
      @move-choose=${this.#onFleetMove}
      @keydown=${this.#onKey}
    ></bs-move-controls>`;
  }

  #fleetList(owner: Side): unknown {
    const { game, rules, side } = this.view;
    if (!hasFleet(rules, owner)) return nothing;
    return html`<bs-fleet-list
      class=${owner === side ? 'yours' : 'theirs'}
      label=${fleetLabel(perspectiveOf(this.view), owner)}
      ?grouped=${rules.fleet.length > MAX_SHIPS_LISTED && !isOneSided(rules)}
      .fleet=${rules.fleet}
      .wrecks=${game.waters[owner].wrecks}
    ></bs-fleet-list>`;
  }

  readonly #onPress = ({ detail: { cell, by } }: CustomEvent<CellPress>): void => {
    const cellsAreSmall = this.enemyBoard.cellSize < MIN_CELL_FOR_ONE_TAP;
    if (by === 'key') this.#firing.pickOrFire(cell);
    else this.#firing.tap(cell, this.settings.get(ALWAYS_AIM) === true || cellsAreSmall);
  };

  readonly #onHint = (): void => {
    if (this.#firing.requireTurn(t('refusal.notYourTurn'))) void this.#hint.toggle();
  };

  readonly #onFleetMove = ({ detail: fleetMove }: CustomEvent<FleetMove>): void => {
    this.#firing.chooseFleetMove(fleetMove);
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

/** An IntersectionObserver makes its first report straight after the next frame is painted. */
const afterNextPaint = (element: Element): Promise<void> =>
  new Promise((resolve) => {
    new IntersectionObserver((_, observer) => {
      observer.disconnect();
      resolve();
    }).observe(element);
  });

declare global {
  interface HTMLElementTagNameMap {
    'bs-battle': Battle;
  }
}
