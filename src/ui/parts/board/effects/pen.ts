// The basic shapes of a board's animated effects, such as splashes and explosions.
// An `rgb` argument is three numbers with commas between them, such as '255,196,92'.

export type Pen = OffscreenCanvasRenderingContext2D;

/**
 * Draws one frame of an effect. `age` runs from 0 at the effect's start to 1 at its end. `seed`
 * varies the random details, so that two effects of the same kind look different.
 */
export type Drawing = (pen: Pen, age: number, seed: number) => void;

export const FULL_CIRCLE = 2 * Math.PI;

/** A disc that fades to nothing at its edge. */
export function glow(
  pen: Pen,
  x: number,
  y: number,
  radius: number,
  rgb: string,
  opacity: number,
): void {
  const fade = pen.createRadialGradient(x, y, 0, x, y, radius);
  fade.addColorStop(0.35, `rgba(${rgb},${opacity})`);
  fade.addColorStop(1, `rgba(${rgb},0)`);
  pen.fillStyle = fade;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function ring(pen: Pen, radius: number, width: number, rgb: string, opacity: number): void {
  pen.strokeStyle = `rgba(${rgb},${opacity})`;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, FULL_CIRCLE);
  pen.stroke();
}

export function streak(
  pen: Pen,
  from: readonly [number, number],
  to: readonly [number, number],
  width: number,
  colour: string,
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  pen.stroke();
}
