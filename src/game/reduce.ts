import { err, ok, type Result } from '../lib/result.ts';
import type { Cell } from '../rules/board.ts';
import { shipCells } from '../rules/layout.ts';
import { hasLaser, type Rules } from '../rules/rules.ts';
import { staysOnBoard } from '../rules/shape.ts';
import { bothCommitted, outcomeOf, outcomeOfTurns, shotsDue } from './game.ts';
import { unansweredFire, type Game } from './game.ts';
import { otherSide, withSide } from './record.ts';
import type { Commitment, Ending, Entry, Fire, Report, ShotResult } from './record.ts';
import { isSunk, markShot, mayFireAt, type Waters } from './waters.ts';

export type Refusal =
  | 'already-committed'
  | 'game-over'
  | 'out-of-turn'
  | 'wrong-shot-count'
  | 'off-board'
  | 'already-fired'
  | 'impossible-report'
  | 'impossible-ending';

type Reduction = Result<Game, Refusal>;

/**
 * The game after one more entry, or why the entry cannot follow.
 *
 * An entry that was written before its side saw the other's resignation is accepted, so that both
 * copies of the record end up equal. No reply to it is due.
 */
export function reduce(game: Game, entry: Entry): Reduction {
  if (game.endings[entry.side]) return err('game-over');
  if (entry.type === 'commit') return commit(game, entry);
  if (entry.type === 'end') return end(game, entry);
  if (outcomeOfTurns(game)) return err('game-over');
  return entry.type === 'fire' ? fire(game, entry) : report(game, entry);
}

function commit(game: Game, entry: Commitment): Reduction {
  if (game.commitments[entry.side]) return err('already-committed');
  return ok({ ...game, commitments: withSide(game.commitments, entry.side, entry) });
}

function fire(game: Game, entry: Fire): Reduction {
  const { side, cells } = entry;
  if (!bothCommitted(game) || unansweredFire(game) || side !== game.shooter)
    return err('out-of-turn');
  if (cells.length !== shotsDue(game)) return err('wrong-shot-count');
  const waters = game.waters[otherSide(side)];
  if (cells.some((cell) => !waters.marks[cell])) return err('off-board');
  if (
    cells.some(
      (cell, index) => !mayFireAt(game.header.rules, waters, cell) || cells.indexOf(cell) < index,
    )
  )
    return err('already-fired');
  return ok({ ...game, turns: [...game.turns, entry] });
}

function report(game: Game, entry: Report): Reduction {
  const { rules, starter } = game.header;
  const fired = unansweredFire(game);
  if (!fired || fired.side === entry.side) return err('out-of-turn');
  if (entry.results.length !== fired.cells.length) return err('impossible-report');

  let waters = game.waters[entry.side];
  const shots = [...game.shots];
  const laser = hasLaser(rules, waters.wrecks.length);
  for (const [index, cell] of fired.cells.entries()) {
    const result = entry.results[index];
    if (!result || !isPossible(rules, waters, cell, result)) return err('impossible-report');
    waters = markShot(rules, waters, cell, result);
    shots.push({ ...result, side: fired.side, cell, laser, round: game.round });
  }

  const firesAgain = rules.firing === 'streak' && entry.results.some(({ hit }) => hit);
  // Against torpedoes the other side has nothing to fire, so its turn passes at once.
  const shooter = firesAgain || rules.torpedoes ? fired.side : entry.side;
  return ok({
    ...game,
    turns: [...game.turns, entry],
    waters: withSide(game.waters, entry.side, waters),
    shots,
    shooter,
    round: !firesAgain && shooter === starter ? game.round + 1 : game.round,
  });
}

/** Whether a result makes sense. Whether it is true is for the audit to say. */
function isPossible(
  rules: Rules,
  waters: Waters,
  cell: Cell,
  { hit, sunk, distance }: ShotResult,
): boolean {
  const depths = hasLaser(rules, waters.wrecks.length) ? 2 : 1;
  if (sunk.length > (hit ? depths : 0) || (sunk[1] && sunk[1].ship === sunk[0]?.ship)) return false;
  if (distance !== undefined && !rules.torpedoes?.hydrophone) return false;
  return sunk.every(({ ship, placement }) => {
    const shape = rules.fleet[ship]?.shape;
    if (!shape || isSunk(waters, ship) || !staysOnBoard(rules.board, shape, placement))
      return false;
    const cells = shipCells(rules, ship, placement);
    // Where cells can be fired at again, marks may be out of date, so the wreck's other cells are
    // not checked.
    const wasHit = (at: Cell): boolean =>
      rules.refire ?? (at === cell || waters.marks[at] === 'hit');
    return cells.includes(cell) && cells.every(wasHit);
  });
}

function end(game: Game, entry: Ending): Reduction {
  if (!mayEnd(game, entry)) return err('impossible-ending');
  return ok({ ...game, endings: withSide(game.endings, entry.side, entry) });
}

function mayEnd(game: Game, { side, resignedAt }: Ending): boolean {
  if (resignedAt === null) return outcomeOf(game) !== undefined;
  // A side cannot date its resignation before a turn that it wrote itself.
  const seen = game.turns.findLastIndex((turn) => turn.side === side) + 1;
  if (resignedAt === 'placing') return seen === 0;
  return bothCommitted(game) && resignedAt >= seen && resignedAt <= game.turns.length;
}
