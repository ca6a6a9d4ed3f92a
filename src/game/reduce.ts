import { err, ok, type Result } from '../lib/result.ts';
import { hasLaser } from '../rules/rules.ts';
import { readAnswer } from './answer.ts';
import { deepEqual } from './canonical-json.ts';
import {
  attackerViewOf,
  bothFleetsCommitted,
  outcomeOf,
  outcomeOfTurns,
  shotsDue,
} from './game.ts';
import { unansweredFire, type Game } from './game.ts';
import { otherSide, withValueForSide } from './record.ts';
import type { Commitment, Ending, Entry, Fire, Report } from './record.ts';
import { mayFireAt } from './waters.ts';
import { unfiredCellsReached, weaponRefusalOf, type WeaponRefusal } from './weapon-uses.ts';

export type Refusal =
  | 'already-committed'
  | 'game-over'
  | 'out-of-turn'
  | 'wrong-shot-count'
  | 'off-board'
  | 'already-fired'
  | 'island'
  | WeaponRefusal
  | 'wrong-reach'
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
  return ok({ ...game, commitments: withValueForSide(game.commitments, entry.side, entry) });
}

function fire(game: Game, entry: Fire): Reduction {
  if (!bothFleetsCommitted(game) || unansweredFire(game) || entry.side !== game.shooter)
    return err('out-of-turn');
  const refusal = whyNotFire(game, entry);
  return refusal ? err(refusal) : ok({ ...game, turnEntries: [...game.turnEntries, entry] });
}

function whyNotFire(game: Game, { side, cells, use }: Fire): Refusal | undefined {
  if (use) {
    const attackerView = attackerViewOf(game, side);
    const isItsReach = deepEqual(cells, unfiredCellsReached(attackerView, use));
    return weaponRefusalOf(attackerView, use) ?? (isItsReach ? undefined : 'wrong-reach');
  }
  if (cells.length !== shotsDue(game)) return 'wrong-shot-count';
  const waters = game.waters[otherSide(side)];
  if (cells.some((cell) => !waters.marks[cell])) return 'off-board';
  if (cells.some((cell) => waters.marks[cell] === 'island')) return 'island';
  const isRepeat = (cell: number, index: number): boolean =>
    !mayFireAt(game.header.rules, waters, cell) || cells.indexOf(cell) < index;
  return cells.some(isRepeat) ? 'already-fired' : undefined;
}

function report(game: Game, entry: Report): Reduction {
  const { rules, starter } = game.header;
  const fired = unansweredFire(game);
  if (!fired || fired.side === entry.side) return err('out-of-turn');
  const answer = readAnswer(rules, game.waters[entry.side], fired, entry);
  if (!answer) return err('impossible-report');
  const laser = hasLaser(rules, game.waters[entry.side].wrecks.length);
  const shots = answer.shots.map((shot) => ({
    ...shot,
    side: fired.side,
    laser,
    round: game.round,
  }));

  const firesAgain = rules.firing === 'streak' && entry.results.some(({ hit }) => hit);
  // Against torpedoes the other side has nothing to fire, so its turn passes at once.
  const shooter = firesAgain || rules.torpedoes ? fired.side : entry.side;
  return ok({
    ...game,
    turnEntries: [...game.turnEntries, entry],
    waters: withValueForSide(game.waters, entry.side, answer.waters),
    shots: [...game.shots, ...shots],
    shooter,
    round: !firesAgain && shooter === starter ? game.round + 1 : game.round,
  });
}

function end(game: Game, entry: Ending): Reduction {
  if (!mayEnd(game, entry)) return err('impossible-ending');
  return ok({ ...game, endings: withValueForSide(game.endings, entry.side, entry) });
}

function mayEnd(game: Game, { side, resignedAt }: Ending): boolean {
  if (resignedAt === null) return outcomeOf(game) !== undefined;
  // A side cannot date its resignation before a turn that it wrote itself.
  const seen = game.turnEntries.findLastIndex((turn) => turn.side === side) + 1;
  if (resignedAt === 'placing') return seen === 0;
  return bothFleetsCommitted(game) && resignedAt >= seen && resignedAt <= game.turnEntries.length;
}
