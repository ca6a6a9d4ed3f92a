// The basic shapes of a board's animated effects, such as splashes and explosions.
// An `rgb` argument is three numbers with commas between them, such as '255,196,92'.

export type CanvasContext = OffscreenCanvasRenderingContext2D;

/**
 * Draws one frame of an effect. `age` runs from 0 at the effect's start to 1 at its end. `seed`
 * varies the random details, so that two effects of the same kind look different.
 */
export type Drawing = (context: CanvasContext, age: number, seed: number) => void;

export const FULL_CIRCLE = 2 * Math.PI;

/** A disc that fades to nothing at its edge. */
export function glow(
  context: CanvasContext,
  x: number,
  y: number,
  radius: number,
  rgb: string,
  opacity: number,
): void {
  const fade = context.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0.35, `rgba(${rgb},${opacity})`);
  fade.addColorStop(1, `rgba(${rgb},0)`);
  context.fillStyle = fade;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function ring(
  context: CanvasContext,
  radius: number,
  width: number,
  rgb: string,
  opacity: number,
): void {
  context.strokeStyle = `rgba(${rgb},${opacity})`;
  context.lineWidth = width;
  context.beginPath();
  context.arc(0, 0, radius, 0, FULL_CIRCLE);
  context.stroke();
}

export function streak(
  context: CanvasContext,
  from: readonly [number, number],
  to: readonly [number, number],
  width: number,
  colour: string,
): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
  context.stroke();
}
