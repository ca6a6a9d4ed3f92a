import type { Cell } from '../rules/board.ts';
import { pick } from '../rules/random.ts';
import { oneByOne, type ShooterView, type Shooter } from './shooter-view.ts';
import { leastTried, sweepOf, type Sweep } from './sweep.ts';
import { waysToLie, type Way } from './ways.ts';

/**
 * Fires at random until a hit, then around it, then along the line, and at a dead end the other way.
 * Hits that a sinking leaves over are followed up in the same way, the oldest first.
 */
export const officer: Shooter = (view, random) => {
  const sweep = sweepOf(view);
  const ways = waysToLie(view.rules, { ...view.waters, marks: sweep.marks });
  const roomy = new Set(ways.flatMap(({ cells }) => cells));
  const leads = leadsIn(view, sweep, ways);
  return oneByOne(view, sweep.open, (cells) => {
    const [best = cells] = [
      ...leads.map((lead) => lead.filter((cell) => cells.includes(cell))),
      cells.filter((cell) => roomy.has(cell)),
    ].filter(({ length }) => length);
    return pick(leastTried(best, sweep), random);
  });
};

/** The cells that follow from the open hits, in groups, the most pressing group first. */
function leadsIn(
  { rules, shots, beforeMoves }: ShooterView,
  sweep: Sweep,
  ways: readonly Way[],
): Cell[][] {
  const { cols } = rules.board;
  const hits = shots
    .filter(({ cell, hit }) => hit && sweep.marks[cell] === 'hit')
    .map(({ cell }) => cell);
  const steps = [1, -1, cols, -cols];
  const wounded = ways.filter((way) => way.hits);
  // No ship lies across a board's edge, so this also stops a line from wrapping into the next row.
  const joins = (hit: Cell, next: Cell): boolean =>
    wounded.some(({ cells }) => cells.includes(hit) && cells.includes(next));
  const beyond = (hit: Cell, step: number): Cell[] => {
    if (!joins(hit, hit + step)) return [];
    return hits.includes(hit + step) ? beyond(hit + step, step) : [hit + step];
  };

  // Armour answers its first shot with a miss, so a second pass tries the misses again.
  return [0, 1].flatMap((pass) =>
    hits.flatMap((hit) => {
      const since =
        beforeMoves < Infinity && pass ? shots.findLastIndex(({ cell }) => cell === hit) : 0;
      const lines = hits
        .map((second) => second - hit)
        .filter((step) => steps.includes(step) && joins(hit, hit + step))
        .flatMap((step) => [beyond(hit, step), beyond(hit, -step)]);
      const around = steps.flatMap((step) => beyond(hit, step));
      return [...lines, around].map((cells) =>
        cells.filter((cell) => sweep.tries(cell, since) <= pass),
      );
    }),
  );
}
