import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { secureRandom } from '../../../match/secure-random.ts';
import {
  cellAt,
  coordinateOf,
  isOnBoard,
  type Cell,
  type Coordinate,
} from '../../../rules/board.ts';
import { isComplete, type Draft, type Layout } from '../../../rules/layout.ts';
import { randomLayout } from '../../../rules/random-layout.ts';
import { CLASSIC } from '../../../rules/rule-sets.ts';
import { shipOf, type Rules } from '../../../rules/rules.ts';
import { extentOf } from '../../../rules/shape.ts';
import { sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { placementLabel } from '../../text/ships.ts';
import { announce } from '../announcement.ts';
import { AppElement } from '../app-element.ts';
import { hullStyles } from '../art/hulls.ts';
import { icon } from '../art/icons.ts';
import type { DrawnArea } from '../board/areas.ts';
import '../board/board-container.ts';
import '../board/board.ts';
import type { BoardElement, CellPress } from '../board/board.ts';
import { emit } from '../emit.ts';
import { isLetterKey } from '../keys.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';
import { depthSwitch } from './depth-switch.ts';
import { followDrag } from './drag.ts';
import { fleetPositions } from './fleet-positions.ts';
import { placementStyles } from './placement.styles.ts';
import { PlacingController } from './placing-controller.ts';
import './tray.ts';

/**
 * Lets the player place a fleet by drag, tap, keyboard or form. Unplaced ships are listed in the
 * "tray". A ship is "held" from when it is picked up until it is put down. A `ship` number is an
 * index into `rules.fleet`.
 *
 * @slot - the game's options
 * @fires draft-change - the ships were rearranged
 * @fires fleet-ready - Ready was pressed with every ship placed
 */
@customElement('bs-placement')
export class PlacementElement extends AppElement {
  @property({ attribute: false }) rules: Rules = CLASSIC;
  /** Each ship's placement so far, or `null` for a ship in the tray. */
  @property({ attribute: false }) draft: Draft = [];
  /** Groups of cells to outline on the board, such as those that the enemy will fire at first. */
  @property({ attribute: false }) markedAreas: readonly DrawnArea[] = [];

  /** The latest `pointermove`, while a ship is being dragged. */
  @state() private lastDragEvent: PointerEvent | undefined;

  @query('bs-board') private board!: BoardElement;
  @query('.primary') private readyButton!: HTMLElement;

  readonly #placing = new PlacingController(this);

  static override styles = [controls, fields, hullStyles, placementStyles];

  changeDraft(draft: Draft): void {
    this.draft = draft;
    emit(this, 'draft-change', draft);
  }

  get #unplacedShips(): number[] {
    return [...this.draft.keys()].filter((ship) => !this.draft[ship]);
  }

  get #cursor(): Coordinate {
    return coordinateOf(this.rules.board, this.board.cursor);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('rules')) this.#placing.reset();
  }

  protected override render(): TemplateResult {
    const { drawnShips } = this.#placing;
    const { message, refusal, held } = this.#placing.state;
    const direction = t(`place.direction.${held?.rotation ?? 0}`);
    const unplacedShips = this.#unplacedShips;
    const preview = this.lastDragEvent
      ? undefined
      : drawnShips.find(({ look }) => look === 'preview' || look === 'invalid-preview');
    return html`<slot></slot>
      <div class="messages ${refusal ? 'has-refusal' : ''}">
        <p class="message" role="status">
          ${message ? announce(message) : t(unplacedShips.length ? 'place.fromTray' : 'place.arrange')}
        </p>
        <p class="error-message" role="alert">${announce(refusal)}</p>
        <p class="visually-hidden" aria-live="polite">
          ${preview && placementLabel(preview.ship, preview.placement)}
        </p>
        ${held && !this.lastDragEvent ? html`<button aria-label=${t('place.rotate', { direction })} @click=${this.#rotate}>${icon('rotate')} ${direction}</button>` : nothing}
      </div>
      <bs-board-container>
        <bs-board
          animated
          label=${t('place.board')}
          keyboardHelp=${t('place.keys')}
          gesture="drag"
          zoomable
          .board=${this.rules.board}
          .drawnShips=${drawnShips}
          .areas=${this.markedAreas}
          @cell-press=${this.#onPress}
          @cursor-move=${this.#onCursor}
          @keydown=${this.#onKey}
          @pointerdown=${this.#dragOnBoard}
          @pointermove=${this.#onHover}
          @pointerleave=${this.#onLeave}
        ></bs-board
      ></bs-board-container>
      <div class="ships">
        ${depthSwitch(this.rules, this.#placing, this.#select)}
        ${unplacedShips.length ? this.#tray(unplacedShips) : fleetPositions(this.rules, this.draft)}
      </div>
      <div class="actions">
        <button @click=${this.#shuffle}>${icon('shuffle')} ${t('place.shuffle')}</button>
        <button @click=${this.#clear}>${t('place.clear')}</button>
        <button class="primary" @click=${this.#ready}>${t('place.ready')}</button>
      </div>`;
  }

  #tray(unplacedShips: number[]): TemplateResult {
    return html`<bs-tray
      .rules=${this.rules}
      .unplacedShips=${unplacedShips}
      .held=${this.#placing.state.held}
      .lastDragEvent=${this.lastDragEvent}
      @ship-select=${this.#onSelect}
      @ship-pointerdown=${this.#dragFromTray}
      @ship-place=${this.#onPlace}
      @keydown=${this.#onKey}
    ></bs-tray>`;
  }

  readonly #onSelect = ({ detail }: HTMLElementEventMap['ship-select']): void => {
    this.#select(detail.ship, detail.click);
  };

  readonly #onPlace = ({ detail }: HTMLElementEventMap['ship-place']): void => {
    this.#placing.place(detail.ship, detail.placement);
    if (isComplete(this.draft)) this.readyButton.focus();
  };

  readonly #dragFromTray = ({
    detail: { ship, pointerDown },
  }: HTMLElementEventMap['ship-pointerdown']): void => {
    const { cols } = extentOf(shipOf(this.rules, ship).shape, 0);
    this.#drag(pointerDown, 'tray', () => {
      // The ship is held by its middle.
      this.#placing.select(ship, 'drag', { row: 0, col: Math.floor((cols - 1) / 2) });
    });
  };

  /**
   * Picks up the ship whose button was pressed, or lets go of it on a second tap. `clicks` is 0 if
   * the keyboard was used. The board then takes focus, so that the arrow keys move the ship.
   */
  readonly #select = (ship: number, { detail: clicks }: MouseEvent): void => {
    if (clicks && this.#placing.state.held?.ship === ship) this.#placing.reset();
    else this.#placing.select(ship, clicks ? 'tap' : 'key');
    if (clicks) return;
    this.#focusShip(ship);
    this.#placing.moveTo(this.#cursor);
  };

  #drag(pointerDown: PointerEvent, from: 'tray' | 'board', start: () => void): void {
    followDrag(pointerDown, {
      start,
      move: (event) => {
        const pointedAt = this.board.coordinateAt(event);
        this.lastDragEvent = event;
        this.#placing.moveTo(
          from === 'board' || isOnBoard(this.rules.board, pointedAt) ? pointedAt : undefined,
        );
      },
      end: (dropped) => {
        this.lastDragEvent = undefined;
        if (dropped) this.#placing.drop();
        this.#placing.cancelPickUp();
      },
    });
  }

  readonly #dragOnBoard = (pointerDown: PointerEvent): void => {
    const at = this.board.coordinateAt(pointerDown);
    if (this.#placing.shipAt(at) === undefined) return;
    this.#drag(pointerDown, 'board', () => {
      this.#placing.pickUp(at, 'drag');
    });
  };

  readonly #onHover = (event: PointerEvent): void => {
    const pointedAt = this.board.coordinateAt(event);
    if (!event.buttons && isOnBoard(this.rules.board, pointedAt)) this.#placing.moveTo(pointedAt);
  };

  /**
   * Removes the held ship's preview when the mouse leaves the board. If the preview stayed, pressing
   * Ready would drop the ship at the edge that the mouse last crossed.
   */
  readonly #onLeave = ({ pointerType, buttons }: PointerEvent): void => {
    if (pointerType === 'mouse' && !buttons) this.#placing.moveTo(undefined);
  };

  readonly #onPress = ({ detail: { cell, by } }: CustomEvent<CellPress>): void => {
    const at = coordinateOf(this.rules.board, cell);
    if (this.#placing.state.held) {
      this.#placing.moveTo(at);
      this.#placing.drop();
    } else if (by === 'key') this.#placing.pickUp(at, 'key');
    else this.#placing.rotate(at);
  };

  readonly #onCursor = ({ detail: cell }: CustomEvent<Cell>): void => {
    this.#placing.moveTo(coordinateOf(this.rules.board, cell));
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, target } = event;
    if (key === 'Escape') this.#cancel();
    if (target !== this.board) return;
    if (isLetterKey(event, 'R')) this.#rotate();
    if (key === 'Delete' || key === 'Backspace') this.#placing.returnToTray(this.#cursor);
  };

  /** Returns the held ship to where it was picked up, and moves the cursor back to it. */
  #cancel(): void {
    const { held } = this.#placing.state;
    this.#placing.reset();
    if (held) this.#focusShip(held.ship);
  }

  #focusShip(ship: number): void {
    const at = this.draft[ship];
    if (at) this.board.cursor = cellAt(this.rules.board, at);
    this.board.focus();
  }

  readonly #rotate = (): void => {
    this.#placing.rotate(this.#cursor);
  };

  readonly #shuffle = (): void => {
    this.#placing.setDraft(
      randomLayout(this.rules, secureRandom()),
      sentences(t('place.shuffled'), t('place.arrange')),
    );
  };

  readonly #clear = (): void => {
    this.#placing.setDraft(
      this.draft.map(() => null),
      t('place.fromTray'),
    );
  };

  readonly #ready = (): void => {
    // A ship that is still held is first put down where it is drawn. If it cannot go there, the
    // player is told why.
    if (!this.#placing.drop()) return;
    if (isComplete(this.draft)) emit(this, 'fleet-ready', this.draft);
    else this.#placing.refuse(t('place.incomplete', { count: this.#unplacedShips.length }));
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-placement': PlacementElement;
  }
  interface HTMLElementEventMap {
    'draft-change': CustomEvent<Draft>;
    'fleet-ready': CustomEvent<Layout>;
  }
}
