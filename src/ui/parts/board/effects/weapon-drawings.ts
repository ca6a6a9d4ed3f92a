// The animated effects of the special weapons: sonar, air strike and torpedo. Each function draws
// one frame, for an `age` that runs from 0 to 1. The origin is the middle of the effect's cell, and
// a cell is 1 wide. Whatever travels is drawn moving to the right, and the caller rotates it.
import { glow, ring, streak, type Drawing } from './shapes.ts';

const SONAR_RGB = '217,184,255';

/** Rings that spread from the cell, and a beam that sweeps around it. */
export const ping: Drawing = (context, age) => {
  for (const delay of [0, 0.22, 0.44]) {
    const ringAge = (age - delay) / 0.56;
    if (ringAge > 0 && ringAge < 1) ring(context, 2.9 * ringAge, 0.12, SONAR_RGB, 1 - ringAge ** 2);
  }
  const fade = Math.min(1, 5 * (1 - age));
  for (let trail = 0; trail < 14; trail++) {
    const angle = 4 * Math.PI * age - 0.07 * trail;
    const colour = `rgba(${SONAR_RGB},${(fade * 0.7) / (1 + trail / 2)})`;
    streak(context, [0, 0], [2.5 * Math.cos(angle), 2.5 * Math.sin(angle)], 0.1, colour);
  }
};

const JET_PATH =
  'M.6 0 .2-.09-.2-.55h-.15l.13.46-.2.02-.16-.17h-.08L-.6 0l-.06.24h.08l.16-.17.2.02-.13.46h.15L.2.09z';

/** Three jets and their shadows, which pass over the cell halfway through. */
export const jets: Drawing = (context, age) => {
  const jet = new Path2D(JET_PATH);
  for (const lane of [-1, 0, 1]) {
    const x = 16 * (age - 0.5) - Math.abs(lane);
    context.globalAlpha = Math.min(1, 6 * age, 6 * (1 - age));
    streak(context, [x - 3, lane], [x - 0.6, lane], 0.07, '#ffffff70');
    for (const [offset, colour] of [
      [0.3, '#02142966'],
      [0, '#eef4fa'],
    ] as const) {
      context.save();
      context.translate(x - offset, lane + offset);
      context.fillStyle = colour;
      context.fill(jet);
      context.restore();
    }
  }
  context.globalAlpha = 1;
};

/** The fraction of the `wake` effect's duration that the torpedo takes to cross the cell. */
const CROSSING_FRACTION = 0.1;

/** A torpedo that crosses the cell, and the foam that it leaves. */
export const wake: Drawing = (context, age) => {
  const noseX = Math.min(1, age / CROSSING_FRACTION) - 0.5;
  const foam = `rgba(235,249,255,${0.75 * (1 - age) ** 2})`;
  for (const side of [-1, 1])
    streak(
      context,
      [-0.5, side * 0.42 * (age + CROSSING_FRACTION)],
      [noseX, side * 0.42 * age],
      0.08,
      foam,
    );
  glow(context, noseX - 0.4, 0, 0.3, '235,249,255', 0.5 * (1 - age) ** 2);
  if (age < CROSSING_FRACTION) streak(context, [noseX - 0.7, 0], [noseX, 0], 0.22, '#ffc45c');
};
