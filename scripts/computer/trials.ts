// The benchmark's trials. In each, a level plays a series of games against one simulated player.
import type { Network } from '../../src/computer/admiral/network.ts';
import { pairFactor } from '../../src/computer/admiral/spacing.ts';
import type { Level } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import type { PastGame } from '../../src/computer/past-game.ts';
import { boundingBox, type BoundingBox } from '../../src/computer/placement-index.ts';
import type { ShooterView } from '../../src/computer/shooter-view.ts';
import { total } from '../../src/computer/vector.ts';
import type { Layout } from '../../src/rules/layout.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import type { Random } from '../../src/rules/random.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { shipOf, type Rules } from '../../src/rules/rules.ts';
import { isWeaponUse, type Target, type WeaponId } from '../../src/rules/weapons.ts';
import trained from './critic.json' with { type: 'json' };
import { luckOfShots } from './luck.ts';
import { sinkFleet } from './simulation.ts';

const CRITIC: Network = { inputs: trained.inputs, weights: Float64Array.from(trained.weights) };

/** Chooses the simulated player's layout, given the games of the series so far. */
type LayoutChooser = (rules: Rules, random: Random, pastGames: readonly PastGame[]) => Layout;

export interface Trial {
  readonly rules: Rules;
  /** How many games the level plays before its past games are erased. */
  readonly seriesLength: number;
  /** The layouts that the level fires at. Without this, the level hides a fleet and the Captain fires. */
  readonly chooseLayout?: LayoutChooser;
}

/** Draws random layouts until one is accepted. */
const randomLayoutWhere =
  (accepts: (ships: BoundingBox[]) => boolean): LayoutChooser =>
  (rules, random) => {
    for (;;) {
      const layout = randomLayout(rules, random);
      if (accepts(layout.map((placement, ship) => boundingBox(shipOf(rules, ship), placement))))
        return layout;
    }
  };

const atLeast = (count: number, matches: (ship: BoundingBox) => boolean): LayoutChooser =>
  randomLayoutWhere((ships) => ships.filter(matches).length >= count);

/** The last row and column of the Classic board. */
const LAST = 9;

const noneSideBySide = randomLayoutWhere((ships) =>
  ships.every((ship, index) =>
    ships.slice(0, index).every((other) => pairFactor(ship, other, { side: 0, corner: 1 })),
  ),
);
const threeAlongEdges = atLeast(
  3,
  ({ top, left, bottom, right }) => bottom === 0 || right === 0 || top === LAST || left === LAST,
);
const fourAcross = atLeast(4, ({ top, bottom }) => top === bottom);
const fourInBottomHalf = atLeast(4, ({ top, bottom }) => top + bottom > LAST);
const newEveryThirdGame: LayoutChooser = (rules, random, pastGames) => {
  const kept = pastGames.length % 3 ? pastGames.at(-1)?.layout : null;
  return kept ?? randomLayout(rules, random);
};

/** Single games against random layouts, with no past games to learn from. */
export const singleGameTrial = (rules: Rules): Trial => ({
  rules,
  seriesLength: 1,
  chooseLayout: randomLayout,
});

/** By the name that selects each on the command line. */
export const TRIALS: Record<string, Trial> = {
  stranger: singleGameTrial(CLASSIC),
  'no-habit': { rules: CLASSIC, seriesLength: 20, chooseLayout: randomLayout },
  apart: { rules: CLASSIC, seriesLength: 20, chooseLayout: noneSideBySide },
  edges: { rules: CLASSIC, seriesLength: 20, chooseLayout: threeAlongEdges },
  across: { rules: CLASSIC, seriesLength: 20, chooseLayout: fourAcross },
  south: { rules: CLASSIC, seriesLength: 20, chooseLayout: fourInBottomHalf },
  repeats: { rules: CLASSIC, seriesLength: 12, chooseLayout: newEveryThirdGame },
  hide: { rules: CLASSIC, seriesLength: 1 },
  'hide-match': { rules: CLASSIC, seriesLength: 10 },
};

/** What is noted of the level's shots. */
export interface ShotNotes {
  /** The milliseconds that each took. */
  readonly times: number[];
  /** The weapon of each that used one. */
  readonly weapons: WeaponId[];
}

/** Plays one series and returns its mean shots per game. The use of a weapon is one shot. */
export function playSeries(
  { rules, seriesLength, chooseLayout }: Trial,
  level: Level,
  random: Random,
  notes: ShotNotes,
): number {
  // The critic was trained on strong play. For the weaker levels it would add noise.
  const subtractsLuck =
    rules === CLASSIC &&
    chooseLayout === randomLayout &&
    (level === 'Captain' || level === 'Admiral');
  const pastGames: PastGame[] = [];
  const gameLengths = Array.from({ length: seriesLength }, () => {
    const opponent = new Opponent(level, [...pastGames]);
    const shooter = chooseLayout ? opponent : new Opponent('Captain');
    const layout = chooseLayout
      ? chooseLayout(rules, random, pastGames)
      : opponent.chooseLayout(rules, random);
    const shoot = (view: ShooterView): Target[] => {
      const start = performance.now();
      const targets = shooter.shoot(view, random);
      if (chooseLayout) notes.times.push((performance.now() - start) / targets.length);
      notes.weapons.push(...targets.filter(isWeaponUse).map(({ weapon }) => weapon));
      return targets;
    };
    const shots = sinkFleet(rules, layout, shoot, random).shots.map(({ cell }) => cell);
    pastGames.push(chooseLayout ? { rules, layout, shots: [] } : { rules, layout: null, shots });

    const luck = subtractsLuck ? luckOfShots(CRITIC, layout, shots) : [];
    return shots.length - total(luck.map(({ badLuck }) => badLuck));
  });
  return total(gameLengths) / seriesLength;
}

/** Such as `43.65 ± 0.03`: the mean and its standard error. */
export function meanAndError(values: readonly number[]): string {
  const mean = total(values) / values.length;
  const variance = total(values.map((each) => (each - mean) ** 2)) / (values.length - 1);
  return `${mean.toFixed(2)} ± ${Math.sqrt(variance / values.length).toFixed(2)}`;
}
