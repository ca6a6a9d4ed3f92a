// Draws the fleets and the starting position of a mission or a Daily. It uses integers alone, so a
// seed gives the same deal in every browser. A change here would change every Daily.
import { cellCount, isIsland, type Cell } from '../rules/board.ts';
import { findObstacle, shipCells, type Layout } from '../rules/layout.ts';
import { seededWords, type Seed } from '../rules/random.ts';
import { possibleShips } from '../rules/ships.ts';
import { hasOneShooter, placementsOfShip, type Rules } from '../rules/rules.ts';
import type { Placement } from '../rules/shape.ts';
import type { Pair } from '../game/record.ts';

/** What the given rounds have done to a fleet, by the ships' places in it. The other given shots missed. */
export interface Damage {
  readonly sunk?: readonly number[];
  /** The ships that have one hit each. */
  readonly hit?: readonly number[];
}

/** A game's rules, and what is known at its start. */
export interface Scenario {
  readonly rules: Rules;
  readonly enemyDamage?: Damage;
  readonly ownDamage?: Damage;
}

export interface Deal {
  /** The scenario's rules, with any hidden lengths decided. */
  readonly rules: Rules;
  /** The player's is missing if they are to place it. */
  readonly layouts: readonly [own: Layout | undefined, enemy: Layout];
  /** Each side's shots in the given rounds. */
  readonly given: Pair<readonly Cell[]>;
}

/** Returns a random item of a list that is not empty. */
export type Chooser = <T>(items: readonly T[]) => T;

export function seededChooser(seed: Seed): Chooser {
  const nextWord = seededWords(seed);
  return (items) => {
    const item = items[nextWord() % items.length];
    if (item === undefined) throw new RangeError('Nothing to choose from');
    return item;
  };
}

export function deal(scenario: Scenario, choose: Chooser): Deal {
  const { rules, layout: enemy } = drawFleet(scenario.rules, choose);
  const ownShots = givenShots(rules, enemy, scenario.enemyDamage, choose);
  if (hasOneShooter(rules)) return { rules, layouts: [[], enemy], given: [ownShots, []] };
  if (!rules.givenRounds) return { rules, layouts: [undefined, enemy], given: [[], []] };
  const own = drawFleet(rules, choose).layout;
  const enemyShots = givenShots(rules, own, scenario.ownDamage, choose);
  return { rules, layouts: [own, enemy], given: [ownShots, enemyShots] };
}

/** Draws the whole fleet again on any clash, which makes every legal layout equally likely. */
function drawFleet(base: Rules, choose: Chooser): { rules: Rules; layout: Layout } {
  const ships = base.hiddenLengths && possibleShips(base.hiddenLengths);
  const placementsByShip = new Map(
    (ships ?? base.fleet).map((ship) => [ship, placementsOfShip(base.board, ship)]),
  );
  for (;;) {
    const rules = ships ? { ...base, fleet: base.fleet.map(() => choose(ships)) } : base;
    const layout: Placement[] = [];
    const fits = rules.fleet.every((ship, index) => {
      const { placement } = choose(placementsByShip.get(ship) ?? []);
      layout.push(placement);
      return !findObstacle(rules, layout, index, placement);
    });
    if (fits) return { rules, layout };
  }
}

/** The misses come first, since a sinking may close the water around its wreck. */
function givenShots(
  rules: Rules,
  layout: Layout,
  { sunk = [], hit = [] }: Damage = {},
  choose: Chooser,
): Cell[] {
  const cellsByShip = layout.map((placement, ship) => shipCells(rules, ship, placement));
  const hits = [
    // From the bow, so that a ship's quarters at its stern are hit last.
    ...sunk.flatMap((ship) => cellsByShip[ship]?.toReversed() ?? []),
    ...hit.map((ship) => choose(cellsByShip[ship] ?? [])),
  ];
  const onSurface = cellsByShip.filter((_, ship) => !layout[ship]?.submerged).flat();
  const water = [...Array(cellCount(rules.board)).keys()].filter(
    (cell) => !onSurface.includes(cell) && !isIsland(rules.board, cell),
  );
  const misses: Cell[] = [];
  while (misses.length + hits.length < (rules.givenRounds ?? 0))
    misses.push(choose(water.filter((cell) => !misses.includes(cell))));
  return [...misses, ...hits];
}
