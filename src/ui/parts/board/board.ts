import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Mark } from '../../../game/waters.ts';
import {
  cellCount,
  coordinateOf,
  sameBoard,
  type Board,
  type Cell,
  type Coordinate,
} from '../../../rules/board.ts';
import { t } from '../../text/messages.ts';
import { afterPaint } from '../after-paint.ts';
import { AppElement } from '../app-element.ts';
import { hullStyles } from '../art/hulls.ts';
import { icon } from '../art/icons.ts';
import { emit } from '../emit.ts';
import { isLetterKey } from '../keys.ts';
import { reducedMotion } from '../media.ts';
import { controls } from '../styles/controls.styles.ts';
import { areaStyles, drawArea, drawAreaNumber, type DrawnArea } from './areas.ts';
import { boardStyles } from './board.styles.ts';
import type { CellAnnotations } from './cell-label.ts';
import { cursorAfterKey } from './cursor.ts';
import './effects/effects-canvas.ts';
import type { EffectsCanvas } from './effects/effects-canvas.ts';
import type { Effect } from './effects/worker.ts';
import { drawIslands, islandStyles } from './islands.ts';
import { onLongPress } from './long-press.ts';
import { markStyles } from './marks.styles.ts';
import {
  aimOverlay,
  hullOverlay,
  overlayStyles,
  latestShotOverlay,
  pressOverlay,
  type DrawnShip,
} from './overlays.ts';
import { axisLabels, boardSvg, gridLines, gridRows } from './rows.ts';
import { ZoomController } from './zoom-controller.ts';

export interface CellPress {
  readonly cell: Cell;
  readonly by: 'pointer' | 'key';
}

/** Boards with a side longer than this offer zoom. */
const MAX_SIDE_WITHOUT_ZOOM = 10;
const ZOOM_STEP = 1.7;
/** How long a press is shown, unless a shot or an aim is shown first. */
const PRESS_MS = 400;

/**
 * Draws a board and reports gestures on it. It knows no rules. The class `active` highlights it.
 *
 * @slot badge - before the caption
 * @slot - after the caption
 * @slot over - covers the cells
 *
 * @fires cell-press - a cell was tapped, or Enter or Space was pressed on it
 * @fires cell-pencil - the player asked to "pencil" a cell, which is to note that they think it is
 *   empty. The P key does this, and so does a long press or a right click if `gesture` is `fire`.
 * @fires cursor-move - a key moved the cursor
 */
@customElement('bs-board')
export class BoardElement extends AppElement {
  @property() label = '';
  /** The visible heading. If it is empty, `label` (the grid's accessible name) is shown. */
  @property() caption = '';
  /** Instructions that a screen reader says when the grid gets focus. */
  @property() keyboardHelp = '';
  @property({ attribute: false }) board: Board = { rows: 10, cols: 10 };
  /** What is known about each cell, such as hit or miss. Empty while ships are being placed. */
  @property({ attribute: false }) marks: readonly Mark[] = [];
  @property({ attribute: false }) cellAnnotations: ReadonlyMap<Cell, CellAnnotations> = new Map();
  @property({ attribute: false }) drawnShips: readonly DrawnShip[] = [];
  /** Groups of cells to outline, such as the reach of an aimed weapon. */
  @property({ attribute: false }) areas: readonly DrawnArea[] = [];
  /** Cells that are drawn with a frame: those of the latest shots. */
  @property({ attribute: false }) latestShotCells: readonly Cell[] = [];
  /** Cells that are drawn with a ring, such as the one that the player is aiming at. */
  @property({ attribute: false }) ringedCells: readonly Cell[] = [];
  /** Added to the accessible name of each cell in `ringedCells`. */
  @property() ringLabel = '';
  /** What a pointer can do here. */
  @property({ reflect: true }) gesture: 'fire' | 'drag' | 'none' = 'none';
  /** Turns on the waves, the flames on hits and the effects of `play`, unless motion is reduced. */
  @property({ type: Boolean }) animated = false;
  /** Whether a new wreck is animated. */
  @property({ type: Boolean, reflect: true }) animateWrecks = false;
  /** Whether a ringed cell gets lines along its row and column, and its name beside it. */
  @property({ type: Boolean, reflect: true }) crosshair = false;
  @property({ type: Boolean }) zoomable = false;

  /** The cell that takes keyboard focus. */
  @state() cursor: Cell = 0;
  /** The cell that a pointer has just pressed. */
  @state() private pressedCell: Cell | undefined;

  @query('.viewport') viewport!: HTMLElement;
  @query('[role=grid]') private grid!: HTMLElement;
  @query('bs-effects-canvas') private canvas!: EffectsCanvas | null;

  readonly #zoom = new ZoomController(this);
  /** Whether the latest press has pencilled a cell, so that its click must not also fire. */
  #pencilled = false;
  #pressTimer: ReturnType<typeof setTimeout> | undefined;

  static override styles = [
    controls,
    hullStyles,
    markStyles,
    boardStyles,
    overlayStyles,
    islandStyles,
    areaStyles,
  ];

  get #zoomable(): boolean {
    return this.zoomable && Math.max(this.board.rows, this.board.cols) > MAX_SIDE_WITHOUT_ZOOM;
  }

  get cellSize(): number {
    return this.grid.getBoundingClientRect().width / this.board.cols;
  }

  /** The row and column under the pointer. They may be outside the board. */
  coordinateAt({ clientX, clientY }: MouseEvent): Coordinate {
    const { left, top } = this.grid.getBoundingClientRect();
    const size = this.cellSize;
    return { row: Math.floor((clientY - top) / size), col: Math.floor((clientX - left) / size) };
  }

  play(effects: readonly Effect[]): void {
    this.canvas?.play(effects);
  }

  /**
   * Renders new marks now, and keeps all other rendering waiting until they are painted. A frame
   * with only a few changed cells reaches the screen sooner than one with the status line too.
   */
  paintMarksFirst(marks: readonly Mark[]): void {
    // A hidden page paints no frames, so the wait would last until it was shown again.
    if (marks === this.marks || document.hidden) return;
    AppElement.renderPause ??= afterPaint().then(() => (AppElement.renderPause = undefined));
    this.marks = marks;
    this.performUpdate();
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>(`[data-cell="${this.cursor}"]`)?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('board');
    if (before && !sameBoard(before, this.board)) this.#zoom.reset();
    if (this.cursor >= cellCount(this.board)) this.cursor = 0;
    if (changed.has('latestShotCells') || changed.has('ringedCells')) this.pressedCell = undefined;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const [cell] = this.latestShotCells;
    if (cell === undefined || !changed.has('latestShotCells')) return;
    this.#zoom.reveal(coordinateOf(this.board, cell));
  }

  protected override render(): TemplateResult {
    const { board, pressedCell } = this;
    const zoomable = this.#zoomable;
    const moving = this.animated && !reducedMotion.value;
    const { size, onTouch, onWheel } = (zoomable ? this.#zoom : undefined) ?? {};
    return html`<div
      class="frame ${zoomable ? 'zoomable' : ''} ${size ? 'zoomed' : ''}"
      style="--rows: ${board.rows}; --cols: ${board.cols}; ${size ? `--zoomed-cell: ${size}px` : ''}"
    >
      <div class="caption">
        <slot name="badge"></slot>
        <h2 class="caps-label" id="caption">${this.caption || this.label}</h2>
        <slot></slot>
        ${zoomable ? [this.#zoomButton('out'), this.#zoomButton('in')] : nothing}
      </div>
      <div class="viewport" @touchstart=${onTouch} @touchmove=${onTouch} @wheel=${onWheel}>
        ${guard([board], () => axisLabels(board))}
        <div class="sea">
          <div
            class="waves ${moving ? 'moving' : ''}"
            ?data-paused=${pressedCell !== undefined}
          ></div>
          <div class="layer" aria-hidden="true">
            ${guard([board], () => boardSvg(board, [gridLines(board), drawIslands(board)]))}
            ${repeat(this.drawnShips, hullKey, hullOverlay)}
          </div>
          <div
            role="grid"
            aria-label=${this.label}
            .ariaDescription=${this.keyboardHelp}
            @click=${this.#onClick}
            @keydown=${this.#onKey}
            @focusin=${this.#onFocus}
            @pointerdown=${this.#onPointerDown}
            @contextmenu=${this.#onContextMenu}
          >
            ${gridRows(this)}
          </div>
          <div class="layer" aria-hidden="true">
            ${this.areas.length ? this.#areas() : nothing}
            ${this.latestShotCells.map((cell) => latestShotOverlay(board, cell))}
            ${this.ringedCells.map((cell) => aimOverlay(board, cell, this.crosshair))}
            ${pressedCell === undefined ? nothing : pressOverlay(board, pressedCell)}
          </div>
          ${moving ? html`<bs-effects-canvas class="layer" aria-hidden="true" .board=${board} .marks=${this.marks} .paused=${pressedCell !== undefined}></bs-effects-canvas>` : nothing}
        </div>
        <slot name="over"></slot>
      </div>
    </div>`;
  }

  #areas(): TemplateResult {
    const { board, areas } = this;
    return boardSvg(board, [
      areas.map((area) => drawArea(board, area)),
      areas.map((area) => drawAreaNumber(board, area)),
    ]);
  }

  #zoomButton(direction: 'in' | 'out'): TemplateResult {
    const zoom = (): void => {
      this.#zoom.zoomBy(direction === 'in' ? ZOOM_STEP : 1 / ZOOM_STEP);
    };
    return html`<button
      aria-label=${t(direction === 'in' ? 'board.zoomIn' : 'board.zoomOut')}
      aria-describedby="caption"
      @click=${zoom}
    >
      ${icon(direction === 'in' ? 'plus' : 'minus')}
    </button>`;
  }

  readonly #onClick = (event: MouseEvent): void => {
    const cell = cellOf(event);
    // `detail` is 0 for a click that did not come from a pointer.
    const wasLongPress = this.#pencilled && event.detail > 0;
    if (cell !== undefined && !wasLongPress) emit(this, 'cell-press', { cell, by: 'pointer' });
  };

  readonly #onPointerDown = (down: PointerEvent): void => {
    const cell = cellOf(down);
    this.#pencilled = false;
    if (cell === undefined || this.gesture !== 'fire' || down.button !== 0) return;
    this.#showPress(cell);
    this.#moveCursorBeforeClick(down, cell);
    if (down.pointerType !== 'mouse') onLongPress(down, this.#pencil.bind(this, cell));
  };

  /** Moves the cursor and the focus now, so that the frame after the click has only the shot to draw. */
  #moveCursorBeforeClick(down: PointerEvent, cell: Cell): void {
    this.cursor = cell;
    // A mouse moves the focus now by itself. A finger must not take it from a text field, because
    // the keyboard would close and the board would move under the finger.
    if (down.pointerType === 'mouse' || !this.grid.matches(':focus-within')) return;
    this.focus({ preventScroll: true, focusVisible: false });
    // The browser then skips the mouse events that it sends after a tap, except for the click.
    down.preventDefault();
  }

  #showPress(cell: Cell): void {
    this.pressedCell = cell;
    clearTimeout(this.#pressTimer);
    this.#pressTimer = setTimeout(() => (this.pressedCell = undefined), PRESS_MS);
  }

  readonly #onContextMenu = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (cell === undefined || this.gesture !== 'fire') return;
    event.preventDefault();
    this.#pencil(cell);
  };

  /** Android sends `contextmenu` for a long press too, so each press pencils only once. */
  #pencil(cell: Cell): void {
    if (!this.#pencilled) emit(this, 'cell-pencil', cell);
    this.#pencilled = true;
  }

  readonly #onFocus = (event: FocusEvent): void => {
    this.cursor = cellOf(event) ?? this.cursor;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const cursor = cursorAfterKey(this.board, this.cursor, event);
    if (cursor !== undefined) {
      event.preventDefault();
      this.cursor = cursor;
      this.focus();
      emit(this, 'cursor-move', cursor);
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      if (!event.repeat) emit(this, 'cell-press', { cell: this.cursor, by: 'key' });
    } else if (isLetterKey(event, 'P') && !event.repeat) emit(this, 'cell-pencil', this.cursor);
  };
}

/** A ship keeps its element until its look changes. A wreck's new element starts its animation. */
const hullKey = ({ shipIndex, look }: DrawnShip, index: number): string =>
  `${shipIndex ?? index} ${look}`;

function cellOf({ target }: Event): Cell | undefined {
  const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-board': BoardElement;
  }
  interface HTMLElementEventMap {
    'cell-press': CustomEvent<CellPress>;
    'cursor-move': CustomEvent<Cell>;
    'cell-pencil': CustomEvent<Cell>;
  }
}
