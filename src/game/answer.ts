// Checks that a report makes sense. Whether it is true is for the audit to say.
import type { Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import { hasLaser, type Rules } from '../rules/rules.ts';
import { liesAtSea } from '../rules/shape.ts';
import { weaponResultKindOf } from '../rules/weapons.ts';
import type { Aim, Answer } from './record.ts';
import { summariseUse, type Shot, type CellResult } from './shot.ts';
import { isSunk, markShot, markCellResult, type Waters } from './waters.ts';

interface Reading {
  readonly waters: Waters;
  readonly shots: readonly Omit<Shot, 'side' | 'laser' | 'round'>[];
}

/** The shots that an answer tells of and the waters after them, unless the answer is impossible. */
export function readAnswer(
  rules: Rules,
  before: Waters,
  aim: Aim,
  answer: Answer,
): Reading | undefined {
  if (!hasRightForm(aim, answer)) return undefined;
  const cellResults = answer.results.map((result, index) => ({
    ...result,
    cell: aim.cells[index] ?? 0,
  }));
  let waters = before;
  for (const cellResult of cellResults) {
    if (!isPossible(rules, waters, cellResult)) return undefined;
    waters = markCellResult(rules, waters, cellResult);
  }
  if (!aim.use) return { waters, shots: cellResults };
  const shot = summariseUse({ aim: aim.use, reach: aim.cells, cellResults, count: answer.count });
  return { waters: markShot(rules, before, shot), shots: [shot] };
}

function hasRightForm({ cells, use }: Aim, { results, count }: Answer): boolean {
  const reports = use ? weaponResultKindOf(use) : 'every-cell';
  if (reports === 'count') return results.length === 0 && (count ?? Infinity) <= cells.length;
  const firstHit = reports === 'first-hit' ? results.findIndex(({ hit }) => hit) : -1;
  const struck = cells.slice(0, firstHit < 0 ? undefined : firstHit + 1);
  return count === undefined && results.length === struck.length;
}

function isPossible(
  rules: Rules,
  waters: Waters,
  { cell, hit, sunk, distance }: CellResult,
): boolean {
  const depths = hasLaser(rules, waters.wrecks.length) ? 2 : 1;
  if (sunk.length > (hit ? depths : 0) || (sunk[1] && sunk[1].ship === sunk[0]?.ship)) return false;
  if (distance !== undefined && !rules.torpedoes?.hydrophone) return false;
  return sunk.every(({ ship, placement }) => {
    const shape = rules.fleet[ship]?.shape;
    if (!shape || isSunk(waters, ship) || !liesAtSea(rules.board, shape, placement)) return false;
    const cells = shipCells(rules, ship, placement);
    // Where cells can be fired at again, marks may be out of date, so the wreck's other cells are
    // not checked.
    const wasHit = (at: Cell): boolean =>
      rules.refire ?? (at === cell || waters.marks[at] === 'hit');
    return cells.includes(cell) && cells.every(wasHit);
  });
}
