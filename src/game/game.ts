import { rulesOfSide } from '../rules/rules.ts';
import { otherSide, SIDES, withValueForSide } from './record.ts';
import type { Commitment, Ending, Fire, Header, Pair, Side, TurnEntry } from './record.ts';
import type { Shot } from './shot.ts';
import { legalTargetCells, unknownWaters, type Waters } from './waters.ts';
import type { AttackerView } from './weapon-uses.ts';

/** The public record, and what follows from it. It never holds a secret before the end. */
export interface Game {
  readonly header: Header;
  readonly commitments: Pair<Commitment | null>;
  readonly turnEntries: readonly TurnEntry[];
  readonly endings: Pair<Ending | null>;
  /** `waters[side]` is where that side's own fleet lies. */
  readonly waters: Pair<Waters>;
  /** Every shot that has been answered. */
  readonly shots: readonly Shot[];
  readonly shooter: Side;
  readonly round: number;
}

export type Outcome =
  | {
      readonly by: 'sinking' | 'resignation' | 'contradiction' | 'exhaustion';
      readonly winner: Side;
    }
  | { readonly by: 'abandonment'; readonly winner: null };

export const newGame = (header: Header): Game => ({
  header,
  commitments: [null, null],
  turnEntries: [],
  endings: [null, null],
  waters: [unknownWaters(header.rules), unknownWaters(header.rules)],
  shots: [],
  shooter: header.starter,
  round: 1,
});

export const bothFleetsCommitted = (game: Game): boolean => !game.commitments.includes(null);

export const withoutEnding = (game: Game, side: Side): Game => ({
  ...game,
  endings: withValueForSide(game.endings, side, null),
});

export function unansweredFire(game: Game): Fire | undefined {
  const last = game.turnEntries.at(-1);
  return last?.type === 'fire' ? last : undefined;
}

export const shipsAfloat = ({ header, waters }: Game, side: Side): number =>
  rulesOfSide(header.rules, side).fleet.length - waters[side].wrecks.length;

export const attackerViewOf = ({ header, waters, shots }: Game, side: Side): AttackerView => ({
  rules: header.rules,
  enemyWaters: waters[otherSide(side)],
  shots: shots.filter((shot) => shot.side === side),
});

/** The shots that the players chose, without those that set up the position. */
export const playedShots = ({ header, shots }: Game): readonly Shot[] =>
  shots.filter(({ round }) => round > (header.rules.givenRounds ?? 0));

export function torpedoesLeft({ header, shots }: Game): number {
  const { count = Infinity, returned = false } = header.rules.torpedoes ?? {};
  return count - (returned ? shots.filter(({ hit }) => !hit) : shots).length;
}

/** The outcome that the turns alone have reached. */
export function outcomeOfTurns(game: Game): Outcome | undefined {
  const { header, waters, shooter } = game;
  const loser = SIDES.find((side) => waters[side].wrecks.length === header.rules.fleet.length);
  if (loser !== undefined) return { by: 'sinking', winner: otherSide(loser) };
  if (torpedoesLeft(game) <= 0) return { by: 'exhaustion', winner: otherSide(shooter) };
  // Ships afloat and no cell left for them: an answer was false.
  if (!header.rules.refire && !waters[otherSide(shooter)].marks.includes('unknown'))
    return { by: 'contradiction', winner: shooter };
  return undefined;
}

/** How the game ended, if it has. The order in which entries arrived makes no difference. */
export function outcomeOf(game: Game): Outcome | undefined {
  const reached = outcomeOfTurns(game);
  if (reached) return reached;
  const [first, second] = game.endings.filter((ending) => ending && ending.resignedAt !== null);
  if (!first) return undefined;
  if (second || first.resignedAt === 'placing') return { by: 'abandonment', winner: null };
  return { by: 'resignation', winner: otherSide(first.side) };
}

/** The kind of entry that the game is waiting for from a side. */
export function nextActionOf(
  game: Game,
  side: Side,
): 'commit' | 'fire' | 'report' | 'end' | undefined {
  if (outcomeOf(game)) return game.endings[side] ? undefined : 'end';
  if (!game.commitments[side]) return 'commit';
  if (!bothFleetsCommitted(game)) return undefined;
  if (unansweredFire(game)) return side === game.shooter ? undefined : 'report';
  return side === game.shooter ? 'fire' : undefined;
}

/** How many shots the shooter's next `fire` must have. */
export function shotsDue(game: Game): number {
  const {
    header: { rules },
    waters,
    shooter,
  } = game;
  if (rules.firing !== 'salvo') return 1;
  const cellsLeft = legalTargetCells(rules, waters[otherSide(shooter)]).length;
  return Math.min(shipsAfloat(game, shooter), cellsLeft);
}
