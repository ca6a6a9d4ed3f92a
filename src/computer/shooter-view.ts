import { shotsDue, type Game, type Shot } from '../game/game.ts';
import { otherSide, type Side } from '../game/record.ts';
import type { Waters } from '../game/waters.ts';
import type { Cell } from '../rules/board.ts';
import type { Random } from '../rules/random.ts';
import type { Rules } from '../rules/rules.ts';

/** What one side knows of the waters that it fires into. The computer is told nothing else of them. */
export interface ShooterView {
  readonly rules: Rules;
  readonly waters: Waters;
  /** The side's own shots so far. */
  readonly shots: readonly Shot[];
  /** How many of those came before the other fleet was free to move. */
  readonly beforeMoves: number;
  /** How many cells are to be chosen. */
  readonly count: number;
}

export type Shooter = (view: ShooterView, random: Random) => Cell[];

export function shooterViewOf(game: Game, side: Side = game.shooter): ShooterView {
  const { rules } = game.header;
  const needed = rules.moves?.after ?? Infinity;
  let [losses, beforeMoves] = [0, 0];
  for (const shot of game.shots)
    if (shot.side !== side) losses += shot.sunk.length;
    else if (losses < needed) beforeMoves++;
  return {
    rules,
    waters: game.waters[otherSide(side)],
    shots: game.shots.filter((shot) => shot.side === side),
    beforeMoves: losses < needed ? Infinity : beforeMoves,
    count: shotsDue(game),
  };
}

/** Chooses the cells that are due one by one, each from those not yet chosen. */
export function oneByOne(
  { count }: ShooterView,
  cells: readonly Cell[],
  choose: (left: readonly Cell[], chosen: readonly Cell[]) => Cell,
): Cell[] {
  const chosen: Cell[] = [];
  while (chosen.length < count)
    chosen.push(
      choose(
        cells.filter((cell) => !chosen.includes(cell)),
        chosen,
      ),
    );
  return chosen;
}

/** The first of the cells with the top score. */
export const highest = (cells: readonly Cell[], scores: ArrayLike<number>): Cell =>
  cells.reduce((best, cell) => ((scores[cell] ?? 0) > (scores[best] ?? 0) ? cell : best));
