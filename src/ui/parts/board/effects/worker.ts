// A web worker that draws animated effects (splashes, explosions, fires) on each board's canvas.
import type { Coordinate } from '../../../../rules/board.ts';
import { drawFlames, EFFECTS } from './drawings.ts';
import type { CanvasContext } from './shapes.ts';

export interface Effect extends Coordinate {
  readonly kind: keyof typeof EFFECTS;
  readonly delayMs?: number;
  /** The direction of an effect that travels, as a step: `{ row: 0, col: 1 }` is to the right. */
  readonly towards?: Coordinate;
}

/** A change to one board. A new `canvas` adds the board, and `null` removes it. */
export interface Update {
  readonly id: number;
  readonly canvas?: OffscreenCanvas | null;
  /** The canvas's size, and a cell's, in pixels. */
  readonly size?: { readonly width: number; readonly height: number; readonly cell: number };
  /** The cells that are burning. They replace the previous list. */
  readonly fires?: readonly Coordinate[];
  /** While any board is paused, the fires of all boards stand still. */
  readonly paused?: boolean;
  /** Effects to play once each. */
  readonly effects?: readonly Effect[];
}

/** One board's canvas, and what is being drawn on it. */
interface Surface {
  readonly context: CanvasContext;
  cellPx: number;
  fires: readonly Coordinate[];
  paused?: boolean;
  playing: (Effect & { readonly start: number })[];
  /** Whether the canvas has changed in a way that the next frame must show. */
  stale: boolean;
}

/** The time between frames when only fires are animating. A low frame rate saves the battery. */
const FIRE_FRAME_MS = 45;

const surfaces = new Map<number, Surface>();
let frameRequested = false;
let lastFireFrame = 0;

addEventListener('message', ({ data }: MessageEvent<Update>) => {
  const { id, canvas, size, fires, paused, effects = [] } = data;
  const context = canvas?.getContext('2d');
  if (context) surfaces.set(id, { context, cellPx: 0, fires: [], playing: [], stale: true });
  if (canvas === null) surfaces.delete(id);
  const surface = surfaces.get(id);
  if (!surface) return;
  if (size) {
    Object.assign(surface.context.canvas, { width: size.width, height: size.height });
    surface.cellPx = size.cell;
  }
  surface.fires = fires ?? surface.fires;
  surface.paused = paused ?? surface.paused;
  for (const effect of effects)
    surface.playing.push({ ...effect, start: performance.now() + (effect.delayMs ?? 0) });
  surface.stale = true;
  requestFrame();
});

function requestFrame(): void {
  if (!frameRequested) requestAnimationFrame(drawFrame);
  frameRequested = true;
}

function drawFrame(): void {
  frameRequested = false;
  const now = performance.now();
  const isPaused = [...surfaces.values()].some(({ paused }) => paused);
  const firesDue = !isPaused && now - lastFireFrame >= FIRE_FRAME_MS;
  if (firesDue) lastFireFrame = now;
  for (const surface of surfaces.values()) {
    if (surface.stale || (firesDue && surface.fires.length)) drawSurface(surface, now);
    if (surface.stale || surface.fires.length) requestFrame();
  }
}

function drawSurface(surface: Surface, now: number): void {
  const { context, cellPx, fires } = surface;
  /** Puts the origin at the middle of a cell, and scales so that a cell is 1 wide. */
  const moveTo = ({ row, col }: Coordinate): void => {
    context.setTransform(cellPx, 0, 0, cellPx, (col + 0.5) * cellPx, (row + 0.5) * cellPx);
  };
  context.resetTransform();
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (const fire of fires) {
    moveTo(fire);
    // The last argument is a random seed, which differs from cell to cell.
    drawFlames(context, now / 1000, 27 * fire.row + fire.col);
  }
  surface.playing = surface.playing.filter(({ kind, start }) => now < start + EFFECTS[kind].ms);
  for (const effect of surface.playing.filter(({ start }) => start <= now)) {
    const { draw, ms } = EFFECTS[effect.kind];
    moveTo(effect);
    if (effect.towards) context.rotate(Math.atan2(effect.towards.row, effect.towards.col));
    // The start time gives the effect a random seed that is the same in all of its frames.
    draw(context, (now - effect.start) / ms, effect.start % 97);
  }
  surface.stale = surface.playing.length > 0;
}
