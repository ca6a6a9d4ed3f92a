// The shapes that effects are drawn with.

export type Pen = OffscreenCanvasRenderingContext2D;

/** `age` runs from 0 to 1. `seed` makes one effect differ from the next. */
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
