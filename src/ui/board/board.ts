import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Mark } from '../../game/waters.ts';
import {
  cellCount,
  coordinateOf,
  sameBoard,
  type Board,
  type Cell,
  type Coordinate,
} from '../../rules/board.ts';
import { cellName } from '../../rules/notation.ts';
import { hullStyles } from '../art/hulls.ts';
import { icon } from '../art/icons.ts';
import { controls } from '../parts/controls.styles.ts';
import { emit } from '../parts/emit.ts';
import { boardStyles } from './board.styles.ts';
import type { Note } from './cell-words.ts';
import { cursorAfter } from './cursor.ts';
import { markStyles } from './marks.styles.ts';
import { aimOverlay, hullOverlay, overlayStyles, shotOverlay, type Hull } from './overlays.ts';
import { gridRows, labels } from './rows.ts';
import type { ZoomController } from './zoom-controller.ts';

export interface Press {
  readonly cell: Cell;
  readonly by: 'pointer' | 'key';
  /** When the input was made, which on a busy device is well before it is handled. */
  readonly time: number;
}

/** Boards with a side longer than this offer zoom. */
const LONGEST_PLAIN_SIDE = 10;
const ZOOM_STEP = 1.7;

/**
 * Draws a board and reports gestures on it. It knows no rules.
 *
 * @fires cell-press - a cell was tapped, or Enter or Space was pressed on it
 * @fires cursor-move - a key moved the cursor
 */
@customElement('bs-board')
export class BoardElement extends LitElement {
  @property() label = '';
  /** Shown in the place of the label. */
  @property() caption = '';
  /** The keys that work here, for a screen reader to say on entering the grid. */
  @property() keys = '';
  @property({ attribute: false }) board: Board = { rows: 10, cols: 10 };
  /** Left empty while ships are being placed. */
  @property({ attribute: false }) marks: readonly Mark[] = [];
  @property({ attribute: false }) notes: ReadonlyMap<Cell, Note> = new Map();
  @property({ attribute: false }) hulls: readonly Hull[] = [];
  @property({ attribute: false }) latest: readonly Cell[] = [];
  @property({ attribute: false }) aimed: readonly Cell[] = [];
  /** What a cell in `aimed` is called. */
  @property() aimWord = 'picked';
  /** What a pointer can do here. */
  @property({ reflect: true }) gesture: 'fire' | 'drag' | 'none' = 'none';
  @property({ type: Boolean, reflect: true }) active = false;
  /** Whether a wreck is seen going down when it appears. */
  @property({ type: Boolean, reflect: true }) lively = false;
  @property({ type: Boolean, reflect: true }) crosshair = false;
  @property({ type: Boolean }) zoomable = false;

  @state() cursor: Cell = 0;

  @query('.viewport') viewport!: HTMLElement;
  @query('[role=grid]') private grid!: HTMLElement;

  /** Loaded for a board that needs it. */
  @state() private zoom: ZoomController | undefined;

  static override styles = [controls, hullStyles, markStyles, boardStyles, overlayStyles];

  get #zoomable(): boolean {
    return this.zoomable && Math.max(this.board.rows, this.board.cols) > LONGEST_PLAIN_SIDE;
  }

  get cellSize(): number {
    return this.grid.getBoundingClientRect().width / this.board.cols;
  }

  /** The position under a point of the window, which may be off the board. */
  coordinateAt({ clientX, clientY }: MouseEvent): Coordinate {
    const { left, top } = this.grid.getBoundingClientRect();
    const size = this.cellSize;
    return { row: Math.floor((clientY - top) / size), col: Math.floor((clientX - left) / size) };
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>(`[data-cell="${this.cursor}"]`)?.focus(options);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('board');
    if (this.zoom && before && !sameBoard(before, this.board)) this.zoom.size = undefined;
    if (!this.zoom && this.#zoomable)
      void import('./zoom-controller.ts').then(({ ZoomController }) => {
        this.zoom ??= new ZoomController(this);
      });
    if (this.cursor >= cellCount(this.board)) this.cursor = 0;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const [cell] = this.latest;
    if (cell === undefined || !changed.has('latest')) return;
    this.zoom?.reveal(coordinateOf(this.board, cell));
  }

  protected override render(): TemplateResult {
    const { board } = this;
    const zoomable = this.#zoomable;
    const { size, onTouch, onWheel } = (zoomable ? this.zoom : undefined) ?? {};
    return html`<div
      class="frame ${zoomable ? 'zoomable' : ''} ${size ? 'zoomed' : ''}"
      style="--rows: ${board.rows}; --cols: ${board.cols}; ${size ? `--zoom: ${size}px` : ''}"
    >
      <div class="caption">
        <h2 class="eyebrow" id="caption">${this.caption || this.label}</h2>
        ${(this.crosshair ? this.aimed : []).map((cell) => html`<b class="aimed">${cellName(board, cell)}</b>`)}
        ${zoomable ? [this.#zoomButton('out'), this.#zoomButton('in')] : nothing}
      </div>
      <div class="viewport" @touchstart=${onTouch} @touchmove=${onTouch} @wheel=${onWheel}>
        ${guard([board], () => labels(board))}
        <div class="sea">
          <div class="layer" aria-hidden="true">${repeat(this.hulls, hullKey, hullOverlay)}</div>
          <div
            role="grid"
            aria-label=${this.label}
            .ariaDescription=${this.keys}
            @click=${this.#onClick}
            @keydown=${this.#onKey}
            @focusin=${this.#onFocus}
          >
            ${gridRows(this)}
          </div>
          <div class="layer" aria-hidden="true">
            ${repeat(this.latest, String, (cell) => shotOverlay(board, cell, this.notes.get(cell)?.hit ?? false))}
            ${this.aimed.map((cell) => aimOverlay(board, cell))}
          </div>
        </div>
      </div>
    </div>`;
  }

  #zoomButton(way: 'in' | 'out'): TemplateResult {
    const zoom = (): void => {
      this.zoom?.zoomBy(way === 'in' ? ZOOM_STEP : 1 / ZOOM_STEP);
    };
    return html`<button aria-label="Zoom ${way}" aria-describedby="caption" @click=${zoom}>
      ${icon(way === 'in' ? 'plus' : 'minus')}
    </button>`;
  }

  readonly #onClick = (event: MouseEvent): void => {
    const cell = cellOf(event);
    if (cell !== undefined)
      emit(this, 'cell-press', { cell, by: 'pointer', time: event.timeStamp });
  };

  readonly #onFocus = (event: FocusEvent): void => {
    this.cursor = cellOf(event) ?? this.cursor;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const cursor = cursorAfter(this.board, this.cursor, event);
    if (cursor !== undefined) {
      event.preventDefault();
      this.cursor = cursor;
      this.focus();
      emit(this, 'cursor-move', cursor);
    } else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      if (!event.repeat)
        emit(this, 'cell-press', { cell: this.cursor, by: 'key', time: event.timeStamp });
    }
  };
}

const hullKey = ({ look }: Hull, index: number): string => `${index} ${look}`;

function cellOf({ target }: Event): Cell | undefined {
  const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-board': BoardElement;
  }
  interface HTMLElementEventMap {
    'cell-press': CustomEvent<Press>;
    'cursor-move': CustomEvent<Cell>;
  }
}
