import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { otherSide, type Side } from '../../../../game/record.ts';
import { watch } from '../../../../lib/watch.ts';
import type { Cell } from '../../../../rules/board.ts';
import type { FleetMove } from '../../../../rules/fleet-move.ts';
import { hasFleet, hasOneShooter } from '../../../../rules/rules.ts';
import type { GameView, ModePanels } from '../../../game-view.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { icon } from '../../../parts/art/icons.ts';
import { badgeStyles } from '../../../parts/badge.ts';
import '../../../parts/board/board-container.ts';
import type { BoardElement, CellPress } from '../../../parts/board/board.ts';
import '../../../parts/dialog.ts';
import type { Dialog } from '../../../parts/dialog.ts';
import { digitOf, isLetterKey } from '../../../parts/keys.ts';
import { mediaQuerySignal } from '../../../parts/media.ts';
import { prepareSound } from '../../../parts/sound/player.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { ignoreNearbyTaps } from '../../../parts/tap-guard.ts';
import { CONFIRM_SHOTS } from '../../../settings.ts';
import { importAfterTranslations, t } from '../../../text/messages.ts';
import { fleetLabel, perspectiveOf } from '../../../text/perspective.ts';
import { weaponLayoutStyles } from './weapon-layout.styles.ts';
import './battle-bar.ts';
import { enemyBoard, ownBoard } from './battle-boards.ts';
import { battleStyles } from './battle.styles.ts';
import './fire-controls.ts';
import { FiringController } from './firing-controller.ts';
import './fleet-list.ts';
import { HintController } from './hint-controller.ts';
import { pencilledCells, togglePencilMark } from './pencil-marks.ts';
import { ShotEffects } from './shot-effects.ts';
import './shot-log.ts';
import './status-line.ts';
import { Tips } from './tips.ts';

/** On cells smaller than this, in pixels, a finger easily misses, so the first tap only aims. */
const MIN_CELL_FOR_ONE_TAP = 30;
/** A fleet with more ships than this is listed compactly, unless the screen is desktop-sized. */
const MAX_SHIPS_SHOWN_LARGE = 5;
/** After the view switches to the other player, taps where the last shot was fired are ignored this long. */
const IGNORE_TAPS_AFTER_SWITCH_MS = 1000;

/** Whether there is room for both boards at full size, and the log. */
const desktop = mediaQuerySignal(
  '(min-width: 56rem) and (min-height: 36rem) and (min-aspect-ratio: 5/4)',
);

const tallScreen = mediaQuerySignal('(min-height: 51rem)');

/** Both boards and their fleets, the status line, and the controls for firing. */
@customElement('bs-battle')
export class Battle extends AppElement {
  @property({ attribute: false }) view!: GameView;
  /** Extra content that the game's mode (such as against the computer) adds to this screen. */
  @property({ attribute: false }) panels: ModePanels = {};

  @query('.enemy-board') enemyBoard!: BoardElement;
  @query('.own-board-area bs-board') ownBoard!: BoardElement | null;
  @query('.hit-flash') hitFlash!: HTMLElement;
  @query('bs-dialog') private logDialog!: Dialog;

  readonly #firing = new FiringController(this);
  readonly #hint = new HintController(this);
  readonly #effects = new ShotEffects();
  readonly #tips = new Tips();
  /** The side being shown, and the number of shots when it appeared. Only later sinkings are animated. */
  #shownSide: { side: Side; shotCountWhenShown: number } | undefined;

  static override styles = [controls, badgeStyles, battleStyles, weaponLayoutStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    prepareSound(this.settings, this.disconnectSignal);
    watch(
      () => this.view.game,
      ({ waters }) => {
        const shown = this.#shownSide;
        if (shown) this.enemyBoard.paintMarksFirst(waters[otherSide(shown.side)].marks);
      },
      this.disconnectSignal,
    );
    // Loaded on demand, because most rule sets have neither special weapons nor fleet moves.
    // Their text is in the `secondaryScreens` part of the translations, which is loaded first.
    if (this.view.rules.weapons)
      importAfterTranslations('secondaryScreens', () => import('./weapon-picker.ts'));
    if (this.view.rules.moves)
      importAfterTranslations('secondaryScreens', () => import('./move-controls.ts'));
  }

  protected override willUpdate(): void {
    const { game, rules, side, fleetHidden } = this.view;
    if (this.#shownSide?.side !== side) {
      ignoreNearbyTaps(this.#shownSide && IGNORE_TAPS_AFTER_SWITCH_MS);
      this.#shownSide = { side, shotCountWhenShown: game.shots.length };
    }
    this.#tips.update(this.view, this.settings);
    // The styles read these attributes. `crowded` means that more than usual must fit below the
    // enemy's board, and `one-shooter` that only the player fires, and so has no fleet.
    this.toggleAttribute(
      'crowded',
      Boolean(rules.moves ?? this.panels.modeStatus) ||
        (fleetHidden && rules.weapons !== undefined) ||
        rules.fleet.length > MAX_SHIPS_SHOWN_LARGE,
    );
    this.toggleAttribute('has-weapons', rules.weapons !== undefined);
    this.toggleAttribute('one-shooter', hasOneShooter(rules));
    // `fleetHidden` means that both players watch this screen. The two boards then swap places on
    // the second player's turn, so that each player's board is always in the same place.
    this.toggleAttribute('mirrored', fleetHidden && side === 1);
  }

  protected override async firstUpdated(): Promise<void> {
    scrollTo(0, 0);
    await this.enemyBoard.updateComplete;
    this.enemyBoard.focus({ preventScroll: true });
  }

  protected override updated(): void {
    // Deferred, because Lit's update must not change a signal that it reads.
    queueMicrotask(() => {
      this.#effects.update(this.view, this.settings, this);
    });
  }

  protected override render(): TemplateResult {
    const { view, panels } = this;
    const { rules, side } = view;
    const isDesktop = desktop.value;
    const hasRoomForShipNames =
      tallScreen.value && rules.fleet.length <= MAX_SHIPS_SHOWN_LARGE && !rules.moves;
    const tip = this.#tips.text;
    return html`<div class="layout" @keydown=${this.#onKey}>
        <bs-battle-bar .view=${view} .panels=${panels}></bs-battle-bar>
        <bs-status-line .view=${view} .firing=${this.#firing} .hint=${this.#hint}></bs-status-line>
        ${this.#renderEnemyBoard()} ${isDesktop ? this.#fleetList(otherSide(side), true) : nothing}
        <div class="tip" aria-live="polite">
          ${tip ? html`<p>${icon('bulb')} ${tip}</p>` : nothing}
        </div>
        ${isDesktop ? nothing : this.#weaponPicker()}
        <bs-fire-controls .firing=${this.#firing}
          >${isDesktop ? this.#weaponPicker() : nothing}${this.#buttons()}</bs-fire-controls
        >
        ${this.#renderOwnBoard()}
        <div class="side-panel">
          ${this.#fleetList(side, isDesktop || hasRoomForShipNames)} ${panels.modeStatus?.()}
          ${this.#fleetControls()}
        </div>
        ${isDesktop ? this.#log() : nothing}
      </div>
      <div class="hit-flash"></div>
      <bs-dialog tall heading=${t('battle.log')}></bs-dialog>`;
  }

  get #animateWrecks(): boolean {
    return this.view.game.shots.length > (this.#shownSide?.shotCountWhenShown ?? 0);
  }

  #renderEnemyBoard(): TemplateResult {
    const { view } = this;
    return enemyBoard(view, {
      animateWrecks: this.#animateWrecks,
      aimedCells: this.#firing.aimedCells,
      pencilled: pencilledCells(this.settings, view),
      aimedWeaponUse: this.#firing.aimedCells.length
        ? this.#firing.weaponAim.plannedUse
        : undefined,
      hint: this.#hint.shown,
      onCursor: this.#onCursor,
      onPress: this.#onPress,
      onPencil: this.#onPencil,
      children: [
        desktop.value ? nothing : this.#fleetList(otherSide(view.side), false),
        this.#sinkingBanner(),
      ],
    });
  }

  /** In a game where the player has no fleet, the mode's panel takes the board's place. */
  #renderOwnBoard(): TemplateResult {
    const { view } = this;
    if (!hasFleet(view.rules, view.side))
      return html`<div class="own-board-area">${this.panels.replacesOwnBoard?.()}</div>`;
    const options = { animateWrecks: this.#animateWrecks, fleetMove: this.#firing.fleetMove };
    return html`<bs-board-container class="own-board-area"
      >${ownBoard(view, options)}</bs-board-container
    >`;
  }

  /** Names a ship that has just sunk. Hidden from screen readers: the status line says it too. */
  #sinkingBanner(): unknown {
    const { banner } = this.#effects;
    if (!banner) return nothing;
    const classes = `banner ${banner.isOwnShip ? 'own-ship-sunk' : ''} ${banner.inLowerHalf ? 'lower-half' : ''}`;
    return keyed(
      banner,
      html`<p slot="over" class=${classes} aria-hidden="true">${banner.text}</p>`,
    );
  }

  #weaponPicker(): unknown {
    if (!this.view.rules.weapons) return nothing;
    return html`<bs-weapon-picker
      slot="above"
      .view=${this.view}
      .firing=${this.#firing}
    ></bs-weapon-picker>`;
  }

  #buttons(): TemplateResult {
    const log = t('battle.log');
    return html`<button
        class="hint-button"
        ?hidden=${!this.view.traits.hints}
        aria-pressed=${Boolean(this.#hint.shown)}
        @click=${this.#onHint}
      >
        ${t('battle.hint')}
      </button>
      <button
        class="log-button"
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
    if (fleetHidden) return this.panels.hiddenFleetControls?.();
    if (!fleet || !rules.moves) return nothing;
    return html`<bs-move-controls
      .fleet=${fleet}
      .fleetMove=${this.#firing.fleetMove}
      @move-choose=${this.#onFleetMove}
    ></bs-move-controls>`;
  }

  #fleetList(owner: Side, showsNames: boolean): unknown {
    const { game, rules, side, fleet, fleetHidden } = this.view;
    if (!hasFleet(rules, owner)) return nothing;
    const hitPartsByShip =
      owner === side && !fleetHidden ? fleet?.shipStates.map((ship) => ship.hitParts) : undefined;
    const { wrecks } = game.waters[owner];
    return html`<bs-fleet-list
      class=${owner === side ? 'own-fleet' : 'enemy-fleet'}
      label=${fleetLabel(perspectiveOf(this.view), owner)}
      ?showsNames=${showsNames}
      ?hidesLengths=${rules.hiddenLengths !== undefined}
      .fleet=${rules.fleet}
      .wrecks=${guard([owner, wrecks.length], () => wrecks)}
      .hitPartsByShip=${guard([hitPartsByShip?.join(';')], () => hitPartsByShip)}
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
    this.logDialog.renderContents = () => [
      fleet(otherSide(this.view.side)),
      fleet(this.view.side),
      this.#log(),
    ];
    void this.logDialog.show();
  };

  readonly #onPress = ({ detail: { cell, by } }: CustomEvent<CellPress>): void => {
    const cellsAreSmall = this.enemyBoard.cellSize < MIN_CELL_FOR_ONE_TAP;
    if (by === 'key') this.#firing.pickOrFire(cell);
    else this.#firing.tap(cell, this.settings.get(CONFIRM_SHOTS) === true || cellsAreSmall);
  };

  readonly #onCursor = ({ detail: cell }: CustomEvent<Cell>): void => {
    this.#firing.aimWeaponAt(cell);
  };

  /** A pencil mark is the player's own note that a cell is probably empty. */
  readonly #onPencil = ({ detail: cell }: CustomEvent<Cell>): void => {
    if (this.enemyBoard.marks[cell] === 'unknown') togglePencilMark(this.settings, this.view, cell);
  };

  readonly #onHint = async (): Promise<void> => {
    if (!this.#firing.requireTurn(t('refusal.notYourTurn'))) return;
    await this.#hint.toggle();
    const { weaponUse } = this.#hint.shown ?? {};
    if (weaponUse) this.#firing.chooseAndAimWeapon(weaponUse);
  };

  readonly #onFleetMove = ({ detail: fleetMove }: CustomEvent<FleetMove>): void => {
    this.#firing.chooseFleetMove(fleetMove);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') this.#firing.cancel();
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.target !== this.enemyBoard) return;
    // F fires at what is aimed at, and R rotates the chosen weapon.
    if (isLetterKey(event, 'F')) this.#firing.submit('');
    if (isLetterKey(event, 'R')) this.#firing.rotateWeapon();
    const { kinds = [] } = this.view.rules.weapons ?? {};
    const digit = digitOf(event) ?? 0;
    if (!kinds.length || digit < 1 || digit > kinds.length + 1) return;
    // Key 2 chooses the first special weapon. Key 1 gives `undefined`, which is the ordinary shot.
    this.#firing.chooseWeapon(kinds[digit - 2]);
    this.#firing.aimWeaponAt(this.enemyBoard.cursor);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-battle': Battle;
  }
}
