import { playedShots, shipsAfloat, type Game } from './game.ts';
import type { Shot } from './shot.ts';
import type { Side } from './record.ts';

/** Figures about one side's game, all read from the public record. */
export interface SideStats {
  readonly shots: number;
  readonly hits: number;
  readonly longestStreak: number;
  readonly openedWithHit: boolean;
  readonly shipsAfloat: number;
  /** The most ships by which the side was behind at any moment. */
  readonly worstDeficit: number;
}

export function statsOf(game: Game, side: Side): SideStats {
  const shots = playedShots(game).filter((shot) => shot.side === side);
  return {
    shots: shots.length,
    hits: shots.filter(({ hit }) => hit).length,
    longestStreak: peak(shots, (streak, { hit }) => (hit ? streak + 1 : 0)),
    openedWithHit: shots[0]?.hit ?? false,
    shipsAfloat: shipsAfloat(game, side),
    worstDeficit: peak(
      game.shots,
      (deficit, shot) => deficit + (shot.side === side ? -1 : 1) * shot.sunk.length,
    ),
  };
}

/** The highest value that a running count reaches. */
function peak(shots: readonly Shot[], step: (count: number, shot: Shot) => number): number {
  let count = 0;
  return Math.max(0, ...shots.map((shot) => (count = step(count, shot))));
}
