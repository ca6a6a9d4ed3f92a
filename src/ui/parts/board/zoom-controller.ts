import { signal } from '@preact/signals-core';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Coordinate } from '../../../rules/board.ts';

const MAX_CELL_PX = 48;

interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

export interface Zoomable extends ReactiveControllerHost {
  readonly viewport: HTMLElement;
  /** The width of a cell as it is drawn now, in pixels. */
  readonly cellSize: number;
}

/** Zooms a board by button, pinch or trackpad. Panning is the viewport's own scrolling. */
export class ZoomController implements ReactiveController {
  readonly #host: Zoomable;
  readonly #size = signal<number>();
  /** The width of a cell when the whole board is in view. */
  #fittedCellSize = 0;
  /** The distance between two fingers at the last touch event. */
  #fingerDistance = 0;
  /** Runs after a zoom is rendered, and scrolls so that the zoom's centre stays in place. */
  #keepInPlace: (() => void) | undefined;

  constructor(host: Zoomable) {
    this.#host = host;
    host.addController(this);
  }

  /** The width of a cell in pixels, or `undefined` while the whole board is in view. */
  get size(): number | undefined {
    return this.#size.value;
  }

  reset(): void {
    this.#size.value = undefined;
  }

  hostUpdated(): void {
    this.#keepInPlace?.();
    this.#keepInPlace = undefined;
  }

  /** Scales the board, keeping the point under `around` (by default, the middle) where it is. */
  zoomBy(factor: number, around?: Point): void {
    const { viewport, cellSize } = this.#host;
    if (this.size === undefined) this.#fittedCellSize = cellSize;
    const size = Math.min((this.size ?? cellSize) * factor, MAX_CELL_PX);
    // Within a tenth of a pixel of the fitted size counts as not zoomed.
    this.#size.value = size > this.#fittedCellSize + 0.1 ? size : undefined;

    const box = viewport.getBoundingClientRect();
    const x = around ? around.clientX - box.left : box.width / 2;
    const y = around ? around.clientY - box.top : box.height / 2;
    const scale = size / cellSize;
    const left = (viewport.scrollLeft + x) * scale - x;
    const top = (viewport.scrollTop + y) * scale - y;
    this.#keepInPlace = () => {
      viewport.scrollTo(left, top);
    };
  }

  /** Pans to a cell that is out of view, without scrolling the page. */
  reveal({ row, col }: Coordinate): void {
    if (!this.size) return;
    const { viewport } = this.#host;
    // `x` and `y` are the cell's top left corner. The cell counts as in view if that corner is at
    // least 1.5 cells from the right and bottom edges.
    const [x, y, margin] = [col * this.size, row * this.size, 1.5 * this.size];
    const isInView = (position: number, viewStart: number, viewLength: number): boolean =>
      position >= viewStart && position <= viewStart + viewLength - margin;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = viewport;
    if (!isInView(x, scrollLeft, clientWidth) || !isInView(y, scrollTop, clientHeight))
      viewport.scrollTo(x - clientWidth / 2, y - clientHeight / 2);
  }

  readonly onTouch = (event: TouchEvent): void => {
    const [a, b] = event.touches;
    if (!a || !b) return;
    if (event.cancelable) event.preventDefault();
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const midpoint = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    if (event.type === 'touchmove' && this.#fingerDistance)
      this.zoomBy(spread / this.#fingerDistance, midpoint);
    this.#fingerDistance = spread;
  };

  /** Browsers report a pinch on a trackpad as a wheel with Ctrl held. */
  readonly onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    this.zoomBy(Math.exp(-event.deltaY / 200), event);
  };
}
