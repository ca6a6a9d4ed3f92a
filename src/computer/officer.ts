import { cellResultsOf } from '../game/shot.ts';
import type { Cell } from '../rules/board.ts';
import { pick, type Random } from '../rules/random.ts';
import type { ShooterView } from './shooter-view.ts';
import { leastFiredAt, tallyShots, type ShotTally } from './shot-tally.ts';
import { chooseCellForEachShot, fittingPlacements, type FittingPlacement } from './targeting.ts';

/**
 * The Officer, the second weakest difficulty level. It fires at random where a ship still fits.
 * After a hit it tries the neighbouring cells, then follows the line of hits, and when it cannot
 * continue tries the line's other end. Hits that remain after a ship sinks are followed up in the
 * same way, the oldest first.
 *
 * `areasWithShips` are groups of cells that are each known to hold part of a ship. They are
 * searched in order when there is no hit to follow up.
 */
export function officer(
  view: ShooterView,
  random: Random,
  areasWithShips: readonly (readonly Cell[])[] = [],
): Cell[] {
  // The number of shots fired at each cell, and the cells that are still worth a shot.
  const tally = tallyShots(view);
  const placements = fittingPlacements(view.rules, { ...view.enemyWaters, marks: tally.marks });
  const cellsWhereShipFits = new Set(placements.flatMap(({ cells }) => cells));
  const followUps = [
    ...followUpGroups(view, tally, placements),
    ...areasWithShips.map((cells) => cells.filter((cell) => cellsWhereShipFits.has(cell))),
  ];
  return chooseCellForEachShot(view, tally.cellsWorthFiringAt, (remaining) => {
    const groups = [
      ...followUps.map((group) => group.filter((cell) => remaining.includes(cell))),
      remaining.filter((cell) => cellsWhereShipFits.has(cell)),
    ];
    const bestGroup = groups.find((group) => group.length > 0) ?? remaining;
    return pick(leastFiredAt(bestGroup, tally), random);
  });
}

/** The cells to fire at around hits on ships afloat, in groups of equal priority, the highest first. */
function followUpGroups(
  { rules, shots, shotsBeforeFleetCouldMove }: ShooterView,
  tally: ShotTally,
  placements: readonly FittingPlacement[],
): Cell[][] {
  const { cols } = rules.board;
  const hits = shots
    .flatMap(cellResultsOf)
    .filter(({ cell, hit }) => hit && tally.marks[cell] === 'hit')
    .map(({ cell }) => cell);
  // What to add to a cell to go right, left, down and up.
  const steps = [1, -1, cols, -cols];
  const placementsThroughHits = placements.filter(({ hitCount }) => hitCount > 0);
  // No ship lies across a board's edge, so this also stops a line from wrapping into the next row.
  const mayShareShip = (hit: Cell, next: Cell): boolean =>
    placementsThroughHits.some(({ cells }) => cells.includes(hit) && cells.includes(next));

  /** The first cell past the line of hits in one direction. Empty if no ship can extend there. */
  const pastEnd = (hit: Cell, step: number): Cell[] => {
    if (!mayShareShip(hit, hit + step)) return [];
    return hits.includes(hit + step) ? pastEnd(hit + step, step) : [hit + step];
  };

  /** One group for each end of each line of hits through `hit`, then one for all four directions. */
  const groupsFor = (hit: Cell): Cell[][] => {
    const lineEnds = hits
      .map((other) => other - hit)
      .filter((step) => steps.includes(step) && mayShareShip(hit, hit + step))
      .flatMap((step) => [pastEnd(hit, step), pastEnd(hit, -step)]);
    return [...lineEnds, steps.flatMap((step) => pastEnd(hit, step))];
  };

  // Under some rules a ship has an armoured cell, where the first shot is reported as a miss. So
  // the first pass lists the cells not yet fired at, and the second also lists those fired at once.
  return [0, 1].flatMap((maxEarlierShots) =>
    hits.flatMap((hit) => {
      // If the enemy fleet may have moved, the second pass ignores the shots from before this hit.
      const fleetMayHaveMoved = shotsBeforeFleetCouldMove < Infinity;
      const ignoresOldShots = fleetMayHaveMoved && maxEarlierShots > 0;
      const since = ignoresOldShots ? shots.findLastIndex(({ cell }) => cell === hit) : 0;
      return groupsFor(hit).map((cells) =>
        cells.filter((cell) => tally.shotsAt(cell, since) <= maxEarlierShots),
      );
    }),
  );
}
