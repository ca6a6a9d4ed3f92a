import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { secureRandom } from '../../match/secure-random.ts';
import { cellAt, coordinateOf, isOnBoard, type Cell, type Coordinate } from '../../rules/board.ts';
import { isComplete, type Draft, type Layout } from '../../rules/layout.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import { CLASSIC } from '../../rules/rule-sets.ts';
import { shipOf, type Rules } from '../../rules/rules.ts';
import { extentOf } from '../../rules/shape.ts';
import { hullStyles } from '../art/hulls.ts';
import { icon } from '../art/icons.ts';
import '../board/board.ts';
import type { BoardElement, Press } from '../board/board.ts';
import { announce } from '../parts/announcement.ts';
import { controls } from '../parts/controls.styles.ts';
import { emit } from '../parts/emit.ts';
import { fields } from '../parts/fields.styles.ts';
import { ARRANGE, DIRECTIONS, FROM_TRAY, shipsInTray, whereShipLies } from '../wording/placing.ts';
import { depthSwitch } from './depth-switch.ts';
import { followDrag } from './drag.ts';
import { fleetPositions } from './fleet-positions.ts';
import { placementStyles } from './placement.styles.ts';
import { PlacingController } from './placing-controller.ts';
import type {} from './tray.ts';

const BY_KEY = 'Arrows move it, R rotates, Enter drops, Escape cancels.';
const BY_DRAG = 'Let go to drop it.';
const BY_TAP = 'Tap the cell where it should begin.';

/**
 * Lays out one fleet by drag, tap, keyboard or form.
 *
 * @slot - the game's options
 * @fires draft-change - the ships were rearranged
 * @fires fleet-ready - Ready was pressed with every ship placed
 */
@customElement('bs-placement')
export class PlacementElement extends LitElement {
  @property({ attribute: false }) rules: Rules = CLASSIC;
  @property({ attribute: false }) draft: Draft = [];

  /** The latest move of a drag. */
  @state() private dragged: PointerEvent | undefined;

  @query('bs-board') private board!: BoardElement;
  @query('.primary') private readyButton!: HTMLElement;

  readonly #placing = new PlacingController(this);

  static override styles = [controls, fields, hullStyles, placementStyles];

  changeDraft(draft: Draft): void {
    this.draft = draft;
    emit(this, 'draft-change', draft);
  }

  get #unplaced(): number[] {
    return [...this.draft.keys()].filter((ship) => !this.draft[ship]);
  }

  get #cursor(): Coordinate {
    return coordinateOf(this.rules.board, this.board.cursor);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('rules')) this.#placing.reset();
  }

  protected override render(): TemplateResult {
    const { message, refusal, hulls, hold } = this.#placing;
    const lie = DIRECTIONS[hold?.rotation ?? 0] ?? '';
    const unplaced = this.#unplaced;
    const held = this.dragged ? undefined : hulls.find(({ look }) => look === 'held');
    return html`<slot></slot>
      <div class="words ${refusal ? 'refused' : ''}">
        <p class="message" role="status">
          ${message ? announce(message) : unplaced.length ? FROM_TRAY : ARRANGE}
        </p>
        <p class="refusal" role="alert">${announce(refusal)}</p>
        <p class="unseen" aria-live="polite">${held && whereShipLies(held.ship, held.placement)}</p>
        ${hold && !this.dragged ? html`<button aria-label="Rotate, now ${lie}" @click=${this.#rotate}>${icon('rotate')} ${lie}</button>` : nothing}
      </div>
      <bs-board
        label="Your waters"
        keys="Arrows move. Enter picks up a ship, and R rotates it."
        gesture="drag"
        zoomable
        .board=${this.rules.board}
        .hulls=${hulls}
        @cell-press=${this.#onPress}
        @cursor-move=${this.#onCursor}
        @keydown=${this.#onKey}
        @pointerdown=${this.#dragOnBoard}
        @pointermove=${this.#onHover}
      ></bs-board>
      <div class="dock">
        ${depthSwitch(this.rules, this.#placing, this.#select)}
        ${unplaced.length ? this.#tray(unplaced) : fleetPositions(this.rules, this.draft)}
      </div>
      <div class="actions">
        <button @click=${this.#shuffle}>${icon('shuffle')} Shuffle</button>
        <button @click=${this.#clear}>Clear</button>
        <button class="primary" @click=${this.#ready}>Ready</button>
      </div>`;
  }

  #tray(unplaced: number[]): TemplateResult {
    void import('./tray.ts');
    return html`<bs-tray
      .rules=${this.rules}
      .unplaced=${unplaced}
      .hold=${this.#placing.hold}
      .dragged=${this.dragged}
      @ship-choose=${this.#onChoose}
      @ship-grab=${this.#dragFromTray}
      @ship-place=${this.#onPlace}
      @keydown=${this.#onKey}
    ></bs-tray>`;
  }

  readonly #onChoose = ({ detail }: HTMLElementEventMap['ship-choose']): void => {
    this.#select(detail.ship, detail.click);
  };

  readonly #onPlace = ({ detail }: HTMLElementEventMap['ship-place']): void => {
    this.#placing.place(detail.ship, detail.placement);
    if (isComplete(this.draft)) this.readyButton.focus();
  };

  readonly #dragFromTray = ({ detail: { ship, down } }: HTMLElementEventMap['ship-grab']): void => {
    const { cols } = extentOf(shipOf(this.rules, ship).shape, 0);
    this.#drag(down, 'tray', () => {
      this.#placing.select(ship, BY_DRAG, { row: 0, col: Math.floor((cols - 1) / 2) });
    });
  };

  /** A click that no pointer made came from a key, so the ship goes on by keyboard too. */
  readonly #select = (ship: number, { detail: clicks }: MouseEvent): void => {
    if (clicks && this.#placing.hold?.ship === ship) this.#placing.reset();
    else this.#placing.select(ship, clicks ? BY_TAP : BY_KEY);
    if (clicks) return;
    this.#focusShip(ship);
    this.#placing.carry(this.#cursor);
  };

  #drag(down: PointerEvent, from: 'tray' | 'board', start: () => void): void {
    followDrag(down, {
      start,
      move: (event) => {
        const over = this.board.coordinateAt(event);
        this.dragged = event;
        this.#placing.carry(
          from === 'board' || isOnBoard(this.rules.board, over) ? over : undefined,
        );
      },
      end: (dropped) => {
        this.dragged = undefined;
        if (dropped) this.#placing.drop();
        this.#placing.letGo();
      },
    });
  }

  readonly #dragOnBoard = (down: PointerEvent): void => {
    const at = this.board.coordinateAt(down);
    if (this.#placing.shipAt(at) === undefined) return;
    this.#drag(down, 'board', () => {
      this.#placing.pickUp(at, BY_DRAG);
    });
  };

  readonly #onHover = (event: PointerEvent): void => {
    const over = this.board.coordinateAt(event);
    if (!event.buttons && isOnBoard(this.rules.board, over)) this.#placing.carry(over);
  };

  readonly #onPress = ({ detail: { cell, by } }: CustomEvent<Press>): void => {
    const at = coordinateOf(this.rules.board, cell);
    if (this.#placing.hold) {
      this.#placing.carry(at);
      this.#placing.drop();
    } else if (by === 'key') this.#placing.pickUp(at, BY_KEY);
    else this.#placing.rotate(at);
  };

  readonly #onCursor = ({ detail: cell }: CustomEvent<Cell>): void => {
    this.#placing.carry(coordinateOf(this.rules.board, cell));
  };

  readonly #onKey = ({ key, ctrlKey, metaKey, target }: KeyboardEvent): void => {
    if (key === 'Escape') this.#cancel();
    if (ctrlKey || metaKey || target !== this.board) return;
    if (key.toLowerCase() === 'r') this.#rotate();
    if (key === 'Delete' || key === 'Backspace') this.#placing.returnToTray(this.#cursor);
  };

  /** The cursor goes back with the ship. */
  #cancel(): void {
    const { hold } = this.#placing;
    this.#placing.reset();
    if (hold) this.#focusShip(hold.ship);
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
    this.#placing.replace(randomLayout(this.rules, secureRandom()), `Shuffled. ${ARRANGE}`);
  };

  readonly #clear = (): void => {
    this.#placing.replace(
      this.draft.map(() => null),
      FROM_TRAY,
    );
  };

  readonly #ready = (): void => {
    if (isComplete(this.draft)) emit(this, 'fleet-ready', this.draft);
    else this.#placing.refuse(shipsInTray(this.#unplaced.length));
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
