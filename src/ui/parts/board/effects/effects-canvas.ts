import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Mark } from '../../../../game/waters.ts';
import { coordinateOf, type Board } from '../../../../rules/board.ts';
import { AppElement } from '../../app-element.ts';
import type { Effect, Update } from './worker.ts';

/**
 * The limit on the canvas's longer side. A larger canvas is slower to draw and barely sharper.
 */
const MAX_SIDE_PX = 800;
const MAX_BURNING_CELLS = 30;

/** One worker draws for every canvas, and tells them apart by id. */
let worker: Worker | undefined;
let nextId = 0;

/** Covers a board's cells with splashes, bursts and fires. A worker draws them. */
@customElement('bs-effects-canvas')
export class EffectsCanvas extends AppElement {
  @property({ attribute: false }) board!: Board;
  /** What is known about each cell, such as hit or miss. A fire is drawn on each hit. */
  @property({ attribute: false }) marks: readonly Mark[] = [];
  /** Holds the fires of all boards still, because drawing them would delay a shot. */
  @property({ type: Boolean }) paused = false;

  @query('canvas') private canvas!: HTMLCanvasElement;

  readonly #id = nextId++;

  static override styles = css`
    canvas {
      display: block;
      width: 100%;
      height: 100%;
    }
  `;

  play(effects: readonly Effect[]): void {
    this.#send({ effects });
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('marks')) this.#sendFires();
    if (changed.has('paused')) this.#send({ paused: this.paused });
  }

  protected override firstUpdated(): void {
    const canvas = this.canvas.transferControlToOffscreen();
    this.#send({ canvas }, [canvas]);
    const resizeObserver = new ResizeObserver(([entry]) => {
      const { rows, cols } = this.board;
      const shownCellPx = ((entry?.contentRect.width ?? 0) * Math.min(devicePixelRatio, 2)) / cols;
      const cellPx = Math.ceil(Math.min(shownCellPx, MAX_SIDE_PX / Math.max(rows, cols)));
      this.#send({ size: { width: cols * cellPx, height: rows * cellPx, cell: cellPx } });
    });
    resizeObserver.observe(this);
    document.addEventListener('visibilitychange', this.#sendFires, {
      signal: this.disconnectSignal,
    });
    this.disconnectSignal.addEventListener('abort', () => {
      resizeObserver.disconnect();
      this.#send({ canvas: null });
    });
  }

  protected override render(): TemplateResult {
    return html`<canvas></canvas>`;
  }

  /** Sends no fires while the page is hidden, because the worker would keep drawing them. */
  readonly #sendFires = (): void => {
    const hits = [...this.marks.keys()].filter((cell) => this.marks[cell] === 'hit');
    const burning = document.hidden ? [] : hits.slice(-MAX_BURNING_CELLS);
    this.#send({ fires: burning.map((cell) => coordinateOf(this.board, cell)) });
  };

  #send(update: Omit<Update, 'id'>, transfer: Transferable[] = []): void {
    worker ??= new Worker(new URL('worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage({ id: this.#id, ...update }, transfer);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-effects-canvas': EffectsCanvas;
  }
}
