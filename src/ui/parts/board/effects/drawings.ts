// The animated effects on a board, such as a splash. Each function draws one frame, for an `age`
// that runs from 0 to 1. The origin is the middle of the effect's cell, and a cell is 1 wide.
// The sizes, speeds and colours affect only the appearance.
import { FULL_CIRCLE, glow, ring, streak, type Drawing, type CanvasContext } from './shapes.ts';
import { jets, ping, wake } from './weapon-drawings.ts';

/**
 * A number from 0 to 1 that looks random, but depends only on the arguments, so it is the same in
 * every frame. Callers add an arbitrary offset to `index` to get several numbers for one particle.
 */
const noise = (index: number, seed: number): number =>
  Math.abs(Math.sin(index * 12.9898 + seed * 78.233) * 43758.5453) % 1;

const easeOut = (age: number): number => 1 - (1 - age) ** 3;

const ripples: Drawing = (context, age) => {
  for (const delay of [0, 0.18, 0.36]) {
    const ringAge = (age - delay) / (1 - delay);
    if (ringAge > 0)
      ring(
        context,
        0.25 + (1.45 - 1.5 * delay) * easeOut(ringAge),
        0.1 * (1 - ringAge),
        '205,238,255',
        0.85 * (1 - ringAge),
      );
  }
};

/** Ripples, and drops of water that rise and fall in arcs. */
const splash: Drawing = (context, age, seed) => {
  ripples(context, age, seed);
  glow(context, 0, 0, 0.45 + 0.4 * age, '235,249,255', (1 - age) ** 2);
  const flightProgress = Math.min(1, age / 0.75);
  for (let drop = 0; drop < 34; drop++) {
    // Drops near the middle go highest, which makes a column.
    const sideways = (2 * noise(drop, seed) - 1) ** 3 * 1.1 + (noise(drop + 99, seed) - 0.5) * 0.4;
    const height = (0.5 + 1.4 * noise(drop + 40, seed)) * (1 - 0.5 * Math.abs(sideways));
    const positionAt = (time: number): [number, number] => [
      sideways * time,
      -4 * height * time * (1 - time),
    ];
    const width = (0.06 + 0.13 * noise(drop + 70, seed)) * (1 - 0.6 * flightProgress);
    streak(
      context,
      positionAt(Math.max(0, flightProgress - 0.09)),
      positionAt(flightProgress),
      width,
      `rgba(235,249,255,${0.9 - 0.9 * flightProgress ** 3})`,
    );
  }
};

/** Smoke, a shock wave, flames and sparks. */
const explosion: Drawing = (context, age, seed) => {
  const expansion = easeOut(age);
  const scatteredPoint = (index: number, distance: number): [number, number] => {
    const angle = FULL_CIRCLE * noise(index, seed);
    const reach = distance * (0.45 + 0.55 * noise(index + 50, seed));
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  };
  for (let puff = 0; puff < 8; puff++) {
    const [x, y] = scatteredPoint(puff, 1.1 * expansion);
    glow(
      context,
      x,
      y - 0.5 * age,
      0.4 + 0.5 * expansion,
      '38,34,38',
      2.4 * age * (1 - age) ** 1.2,
    );
  }
  ring(context, 0.3 + 1.9 * expansion, 0.12 * (1 - age), '255,226,170', (1 - age) ** 2);
  const heat = Math.max(0, 1 - 1.45 * age);
  // Red flames go furthest, and the yellow ones are drawn over them.
  for (let flame = 0; flame < 26; flame++) {
    const nearnessToCentre = flame / 26;
    const rgb = `255,${Math.round(45 + 190 * nearnessToCentre * Math.sqrt(heat))},${Math.round(20 + 50 * nearnessToCentre)}`;
    glow(
      context,
      ...scatteredPoint(flame + 100, (1.3 - 0.95 * nearnessToCentre) * expansion),
      (0.16 + 0.3 * expansion) * (0.5 + heat),
      rgb,
      Math.min(1, 2.2 * heat),
    );
  }
  glow(context, 0, 0, 0.4 + 0.5 * expansion, '255,246,205', heat ** 2);
  for (let spark = 20; spark < 38; spark++)
    streak(
      context,
      scatteredPoint(spark, 2.3 * expansion * (0.72 + 0.28 * age)),
      scatteredPoint(spark, 2.3 * expansion),
      0.06,
      `rgba(255,214,110,${1 - age})`,
    );
};

const bubbles: Drawing = (context, age, seed) => {
  ripples(context, age, seed);
  for (let bubble = 0; bubble < 7; bubble++) {
    const [x, y] = [noise(bubble, seed) - 0.5, noise(bubble + 9, seed) - 0.5];
    const visibility = Math.sin(Math.PI * Math.min(1, age + 0.4 * noise(bubble + 20, seed)));
    glow(
      context,
      1.2 * x,
      1.2 * y,
      0.05 + 0.16 * visibility,
      '225,245,255',
      0.8 * visibility * Math.min(1, 6 * age),
    );
  }
};

/** Each effect, and how long it lasts in milliseconds. */
export const EFFECTS = {
  splash: { draw: splash, ms: 950 },
  explosion: { draw: explosion, ms: 900 },
  bubbles: { draw: bubbles, ms: 1400 },
  // The special weapons: a sonar's sweep, an air strike's jets and a torpedo's wake.
  ping: { draw: ping, ms: 1500 },
  jets: { draw: jets, ms: 1000 },
  wake: { draw: wake, ms: 800 },
};

/** The flames and smoke of a hit that has not sunk its ship. It repeats as `seconds` grows. */
export function drawFlames(context: CanvasContext, seconds: number, seed: number): void {
  /** The age, from 0 to 1, of one of `count` evenly staggered particles. `speed` is in hertz. */
  const ageOf = (index: number, count: number, speed: number): number =>
    (seconds * speed + index / count + noise(0, seed)) % 1;
  for (let puff = 0; puff < 5; puff++) {
    const age = ageOf(puff, 5, 0.38);
    const x = 0.55 * age * age + 0.08 * Math.sin(5 * age + puff);
    glow(
      context,
      x,
      -0.25 - 1.05 * age,
      0.18 + 0.32 * age,
      '44,44,52',
      0.62 * Math.sin(Math.PI * age ** 0.6),
    );
  }
  for (let flame = 0; flame < 7; flame++) {
    const age = ageOf(flame, 7, 1.5);
    const x = (noise(flame, seed) - 0.5) * 0.34 * (1 - age);
    glow(
      context,
      x,
      0.04 - 0.58 * age,
      0.25 - 0.17 * age,
      `255,${Math.round(215 - 150 * age)},50`,
      0.9 * Math.sin(Math.PI * age ** 0.5),
    );
  }
}
