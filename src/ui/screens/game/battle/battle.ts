import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { otherSide, type Side } from '../../../../game/record.ts';
import type { Cell } from '../../../../rules/board.ts';
import type { FleetMove } from '../../../../rules/fleet-move.ts';
import { hasFleet, isOneSided } from '../../../../rules/rules.ts';
import type { GameView, Panels } from '../../../game-view.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { icon } from '../../../parts/art/icons.ts';
import { badgeOf, badgeStyles } from '../../../parts/badge.ts';
import '../../../parts/board/board-space.ts';
import '../../../parts/board/board.ts';
import type { BoardElement, CellPress } from '../../../parts/board/board.ts';
import type { CellNote } from '../../../parts/board/cell-label.ts';
import {
  drawnShipsAfloat,
  drawnShipsOf,
  latestShotsAt,
  notesOf,
} from '../../../parts/board/game-layers.ts';
import { withHeat } from '../../../parts/board/heat-map.ts';
import type { DrawnShip } from '../../../parts/board/overlays.ts';
import '../../../parts/dialog.ts';
import type { Dialog } from '../../../parts/dialog.ts';
import { isLetterKey } from '../../../parts/keys.ts';
import { matchingMedia } from '../../../parts/media.ts';
import { prepareSound } from '../../../parts/sound/player.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { screenChanged } from '../../../parts/tap-guard.ts';
import { ALWAYS_AIM } from '../../../settings.ts';
import { t } from '../../../text/messages.ts';
import { fleetLabel, perspectiveOf, watersLabel } from '../../../text/perspective.ts';
import './battle-bar.ts';
import { battleStyles } from './battle.styles.ts';
import './fire-controls.ts';
import { FiringController } from './firing-controller.ts';
import './fleet-list.ts';
import { HintController } from './hint-controller.ts';
import './move-controls.ts';
import { pencilledCells, togglePencilMark, withPencilMarks } from './pencil-marks.ts';
import { ShotEffects } from './shot-effects.ts';
import './shot-log.ts';
import './status-line.ts';
import { shooterIn } from './status.ts';
import { Tips } from './tips.ts';

/** On cells smaller than this, in pixels, a finger easily misses, so the first tap only aims. */
const MIN_CELL_FOR_ONE_TAP = 30;
const MAX_SHIPS_SHOWN_LARGE = 5;
/** After the screen turns to the other player, taps where the last shot was fired are ignored this long. */
const OTHER_PLAYERS_TAP_MS = 1000;

/** Whether there is room for both boards at full size, and the log. */
const desktop = matchingMedia(
  '(min-width: 56rem) and (min-height: 36rem) and (min-aspect-ratio: 5/4)',
);

const tall = matchingMedia('(min-height: 51rem)');

/** Both boards and their fleets, the status line, and the controls for firing. */
@customElement('bs-battle')
export class Battle extends AppElement {
  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) panels: Panels = {};

  @query('.enemy') enemyBoard!: BoardElement;
  @query('.own bs-board') ownBoard!: BoardElement | null;
  @query('.alarm') alarm!: HTMLElement;
  @query('bs-dialog') private logDialog!: Dialog;

  readonly #firing = new FiringController(this);
  readonly #hint = new HintController(this);
  readonly #effects = new ShotEffects();
  readonly #tips = new Tips();
  /** The side being shown, and the number of shots when it appeared. Only later sinkings are animated. */
  #shown: { side: Side; shotCountThen: number } | undefined;

  static override styles = [controls, badgeStyles, battleStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    prepareSound(this.settings, this.disconnectSignal);
  }

  protected override willUpdate(): void {
    const { game, rules, side, fleetHidden } = this.view;
    if (this.#shown?.side !== side) {
      screenChanged(this.#shown && OTHER_PLAYERS_TAP_MS);
      this.#shown = { side, shotCountThen: game.shots.length };
    }
    this.#tips.update(this.view, this.settings);
    this.toggleAttribute(
      'crowded',
      Boolean(rules.moves ?? this.panels.statusBar) || rules.fleet.length > MAX_SHIPS_SHOWN_LARGE,
    );
    this.toggleAttribute('one-sided', isOneSided(rules));
    // When both players watch one screen, each one's board stays in its place as the turn changes.
    this.toggleAttribute('mirrored', fleetHidden && side === 1);
  }

  protected override async firstUpdated(): Promise<void> {
    scrollTo(0, 0);
    await this.enemyBoard.updateComplete;
    this.enemyBoard.focus({ preventScroll: true });
  }

  protected override updated(): void {
    // Not during the update, which must not change a signal that it reads.
    queueMicrotask(() => {
      this.#effects.update(this.view, this.settings, this);
    });
  }

  protected override render(): TemplateResult {
    const { view, panels } = this;
    const { rules, side } = view;
    const wide = desktop.value;
    const hasRoomForWords =
      tall.value && rules.fleet.length <= MAX_SHIPS_SHOWN_LARGE && !rules.moves;
    const tip = this.#tips.text;
    return html`<div class="layout" @keydown=${this.#onKey}>
        <bs-battle-bar .view=${view} .panels=${panels}></bs-battle-bar>
        <bs-status-line .view=${view} .firing=${this.#firing} .hint=${this.#hint}></bs-status-line>
        ${this.#enemyWaters()} ${wide ? this.#fleetList(otherSide(side), true) : nothing}
        <div class="tip" aria-live="polite">
          ${tip ? html`<p>${icon('bulb')} ${tip}</p>` : nothing}
        </div>
        <bs-fire-controls .firing=${this.#firing}>${this.#buttons()}</bs-fire-controls>
        ${hasFleet(rules, side) ? html`<bs-board-space class="own">${this.#ownWaters()}</bs-board-space>` : html`<div class="own">${panels.ownSide?.()}</div>`}
        <div class="side">
          ${this.#fleetList(side, wide || hasRoomForWords)} ${panels.statusBar?.()}
          ${this.#fleetControls()}
        </div>
        ${wide ? this.#log() : nothing}
      </div>
      <div class="alarm"></div>
      <bs-dialog tall heading=${t('battle.log')}></bs-dialog>`;
  }

  get #animateWrecks(): boolean {
    return this.view.game.shots.length > (this.#shown?.shotCountThen ?? 0);
  }

  /** A board is outlined in its owner's colour while it is being fired at. */
  #boardClass(owner: Side): string {
    return shooterIn(this.view) === otherSide(owner) ? 'active' : '';
  }

  #badge(owner: Side): unknown {
    return isOneSided(this.view.rules)
      ? nothing
      : html`<div slot="badge">${badgeOf(this.view, owner).picture}</div>`;
  }

  // Each `guard` below keeps a property unchanged, so that a shot at one board does not update the other.
  #enemyWaters(): TemplateResult {
    const { view } = this;
    const { game, rules, side } = view;
    const enemy = otherSide(side);
    const waters = game.waters[enemy];
    const salvo = rules.firing === 'salvo';
    const hint = this.#hint.shown;
    const pencilled = pencilledCells(this.settings, view);
    const notes = (): Map<Cell, CellNote> => {
      const marked = withPencilMarks(notesOf(game, enemy), pencilled, waters.marks);
      return hint ? withHeat(marked, hint.chances) : marked;
    };
    return html`<bs-board
      class="enemy ${this.#boardClass(enemy)}"
      style="--player-colour: ${badgeOf(view, enemy).colour}"
      label=${t('game.waters', { who: 'they' })}
      caption=${watersLabel(perspectiveOf(view), enemy)}
      zoomable
      live
      keyboardHelp=${t(salvo ? 'battle.salvoKeys' : 'battle.keys')}
      aimLabel=${t('cell.picked')}
      gesture="fire"
      ?animateWrecks=${this.#animateWrecks}
      ?crosshair=${!salvo}
      .board=${rules.board}
      .marks=${waters.marks}
      .notes=${guard([waters, hint, pencilled.join()], notes)}
      .drawnShips=${guard([waters], () => drawnShipsOf(game, enemy))}
      .latest=${guard([waters], () => latestShotsAt(game, enemy))}
      .aimed=${this.#firing.aimed}
      @cell-press=${this.#onPress}
      @cell-pencil=${this.#onPencil}
    >
      ${this.#badge(enemy)} ${desktop.value ? nothing : this.#fleetList(enemy, false)}
      ${this.#banner()}
    </bs-board>`;
  }

  #ownWaters(): TemplateResult {
    const { view } = this;
    const { game, rules, side } = view;
    const waters = game.waters[side];
    const { fleetMove } = this.#firing;
    const moves = rules.moves && view.fleet?.movesLeft;
    return html`<bs-board
      class=${this.#boardClass(side)}
      style="--player-colour: ${badgeOf(view, side).colour}"
      label=${t('game.waters', { who: 'you' })}
      caption=${watersLabel(perspectiveOf(view), side)}
      zoomable
      live
      ?animateWrecks=${this.#animateWrecks}
      .board=${rules.board}
      .marks=${waters.marks}
      .notes=${guard([waters], () => notesOf(game, side))}
      .drawnShips=${guard([waters, fleetMove, moves], () => this.#ownShips(fleetMove))}
      .latest=${guard([waters], () => latestShotsAt(game, side))}
    >
      ${this.#badge(side)}
    </bs-board>`;
  }

  /** A move that has been chosen is previewed: the ships are drawn where it will take them. */
  #ownShips(fleetMove: FleetMove): DrawnShip[] {
    const { view } = this;
    const ships = view.fleetHidden ? [] : view.fleetAfter(fleetMove)?.value?.shipStates;
    const beforeMove = fleetMove === 'hold' ? [] : view.fleet?.shipStates;
    return [
      ...drawnShipsOf(view.game, view.side, ships),
      ...drawnShipsAfloat(view.rules, beforeMove, 'before-move'),
    ];
  }

  /** The status line says the same to a screen reader. */
  #banner(): unknown {
    const { banner } = this.#effects;
    if (!banner) return nothing;
    const classes = `banner ${banner.isLoss ? 'loss' : ''} ${banner.low ? 'low' : ''}`;
    return keyed(
      banner,
      html`<p slot="over" class=${classes} aria-hidden="true">${banner.text}</p>`,
    );
  }

  #buttons(): TemplateResult {
    const log = t('battle.log');
    return html`<button
        class="hint"
        ?hidden=${!this.view.traits.hints}
        aria-pressed=${Boolean(this.#hint.shown)}
        @click=${this.#onHint}
      >
        ${t('battle.hint')}
      </button>
      <button
        class="square"
        ?hidden=${desktop.value}
        aria-label=${log}
        title=${log}
        @click=${this.#showLog}
      >
        ${icon('log')}
      </button>`;
  }

  #fleetControls(): unknown {
    const { fleet, rules, fleetHidden } = this.view;
    if (fleetHidden) return this.panels.hiddenFleet?.();
    if (!fleet || !rules.moves) return nothing;
    return html`<bs-move-controls
      .fleet=${fleet}
      .fleetMove=${this.#firing.fleetMove}
      @move-choose=${this.#onFleetMove}
    ></bs-move-controls>`;
  }

  #fleetList(owner: Side, inWords: boolean): unknown {
    const { game, rules, side, fleet, fleetHidden } = this.view;
    if (!hasFleet(rules, owner)) return nothing;
    const struck =
      owner === side && !fleetHidden ? fleet?.shipStates.map((ship) => ship.struck) : undefined;
    const { wrecks } = game.waters[owner];
    return html`<bs-fleet-list
      class=${owner === side ? 'yours' : 'theirs'}
      label=${fleetLabel(perspectiveOf(this.view), owner)}
      ?inWords=${inWords}
      .fleet=${rules.fleet}
      .wrecks=${guard([owner, wrecks.length], () => wrecks)}
      .struck=${guard([struck?.join(';')], () => struck)}
    ></bs-fleet-list>`;
  }

  #log(): TemplateResult {
    return html`<bs-shot-log
      .game=${this.view.game}
      .perspective=${perspectiveOf(this.view)}
    ></bs-shot-log>`;
  }

  readonly #showLog = (): void => {
    const fleet = (owner: Side): unknown =>
      hasFleet(this.view.rules, owner)
        ? html`<h3 class="caps-label">${fleetLabel(perspectiveOf(this.view), owner)}</h3>
            ${this.#fleetList(owner, true)}`
        : nothing;
    this.logDialog.contents = () => [
      fleet(otherSide(this.view.side)),
      fleet(this.view.side),
      this.#log(),
    ];
    void this.logDialog.show();
  };

  readonly #onPress = ({ detail: { cell, by } }: CustomEvent<CellPress>): void => {
    const cellsAreSmall = this.enemyBoard.cellSize < MIN_CELL_FOR_ONE_TAP;
    if (by === 'key') this.#firing.pickOrFire(cell);
    else this.#firing.tap(cell, this.settings.get(ALWAYS_AIM) === true || cellsAreSmall);
  };

  readonly #onPencil = ({ detail: cell }: CustomEvent<Cell>): void => {
    if (this.enemyBoard.marks[cell] === 'unknown') togglePencilMark(this.settings, this.view, cell);
  };

  readonly #onHint = (): void => {
    if (this.#firing.requireTurn(t('refusal.notYourTurn'))) void this.#hint.toggle();
  };

  readonly #onFleetMove = ({ detail: fleetMove }: CustomEvent<FleetMove>): void => {
    this.#firing.chooseFleetMove(fleetMove);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') this.#firing.cancel();
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (isLetterKey(event, 'F') && event.target === this.enemyBoard) this.#firing.submit('');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-battle': Battle;
  }
}
