// The benchmark's trials: who fires at whose fleets, and how often they meet before parting.
import type { Network } from '../../src/computer/admiral/network.ts';
import { boxOf } from '../../src/computer/admiral/chart.ts';
import { affinity } from '../../src/computer/admiral/spacing.ts';
import type { PastGame } from '../../src/computer/past-game.ts';
import type { Level } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import type { ShooterView } from '../../src/computer/shooter-view.ts';
import { total } from '../../src/computer/vector.ts';
import type { Cell } from '../../src/rules/board.ts';
import type { Layout } from '../../src/rules/layout.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import type { Random } from '../../src/rules/random.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { shipOf, type Rules } from '../../src/rules/rules.ts';
import type { Box } from '../../src/computer/admiral/chart.ts';
import trained from './critic.json' with { type: 'json' };
import { traceLuck } from './luck.ts';
import { sinkFleet } from './range.ts';

const CRITIC: Network = { inputs: trained.inputs, weights: Float64Array.from(trained.weights) };

/** Hides a fleet, given those of the match so far. */
type Hider = (rules: Rules, random: Random, earlier: readonly PastGame[]) => Layout;

export interface Trial {
  readonly rules: Rules;
  /** Games against one opponent, who is then forgotten. */
  readonly match: number;
  /** With none, the level hides and the Captain fires. */
  readonly hider?: Hider;
}

const only =
  (accepts: (ships: Box[]) => boolean): Hider =>
  (rules, random) => {
    for (;;) {
      const layout = randomLayout(rules, random);
      if (accepts(layout.map((placement, ship) => boxOf(shipOf(rules, ship), placement))))
        return layout;
    }
  };

const apart = only((ships) =>
  ships.every((ship, index) =>
    ships.slice(0, index).every((other) => affinity(ship, other, { side: 0, corner: 1 })),
  ),
);
const edges = only(
  (ships) =>
    ships.filter(({ top, left, bottom, right }) => !bottom || !right || top === 9 || left === 9)
      .length >= 3,
);
const across = only((ships) => ships.filter(({ top, bottom }) => top === bottom).length >= 4);
const south = only((ships) => ships.filter(({ top, bottom }) => top + bottom > 9).length >= 4);
const repeats: Hider = (rules, random, earlier) =>
  (earlier.length % 3 ? earlier.at(-1)?.layout : null) ?? randomLayout(rules, random);

export const stranger = (rules: Rules): Trial => ({ rules, match: 1, hider: randomLayout });

export const TRIALS: Record<string, Trial> = {
  stranger: stranger(CLASSIC),
  'no-habit': { rules: CLASSIC, match: 20, hider: randomLayout },
  apart: { rules: CLASSIC, match: 20, hider: apart },
  edges: { rules: CLASSIC, match: 20, hider: edges },
  across: { rules: CLASSIC, match: 20, hider: across },
  south: { rules: CLASSIC, match: 20, hider: south },
  repeats: { rules: CLASSIC, match: 12, hider: repeats },
  hide: { rules: CLASSIC, match: 1 },
  'hide-match': { rules: CLASSIC, match: 10 },
};

/** Plays one match and returns its mean shots. The time of each of the level's shots joins `times`. */
export function playMatch(
  { rules, match, hider }: Trial,
  level: Level,
  random: Random,
  times: number[],
): number {
  const pastGames: PastGame[] = [];
  const counts = Array.from({ length: match }, () => {
    const opponent = new Opponent(level, [...pastGames]);
    const shooter = hider ? opponent : new Opponent('Captain');
    const layout = hider ? hider(rules, random, pastGames) : opponent.hide(rules, random);
    const timed = (view: ShooterView): Cell[] => {
      const start = performance.now();
      const cells = shooter.shoot(view, random);
      if (hider) times.push((performance.now() - start) / cells.length);
      return cells;
    };
    const shots = sinkFleet(rules, layout, timed, random).shots.map(({ cell }) => cell);
    pastGames.push(hider ? { rules, layout, shots: [] } : { rules, layout: null, shots });

    // The critic knows how the stronger levels' games go, and would add noise to the others'.
    const judged =
      rules === CLASSIC && hider === randomLayout && (level === 'Captain' || level === 'Admiral');
    return (
      shots.length -
      total(judged ? traceLuck(CRITIC, layout, shots).map((step) => step.misfortune) : [])
    );
  });
  return total(counts) / match;
}
