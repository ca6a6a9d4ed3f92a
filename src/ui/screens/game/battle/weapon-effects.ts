// The sound and animation of a shot before it lands (its approach). A special weapon is
// identified by the kind of result that it reports: a `count` of ship cells for sonar, the result
// of `every-cell` for an air strike, and the `first-hit` on its path for a torpedo.
import type { WeaponUseResult } from '../../../../game/shot.ts';
import { coordinateOf, type Board } from '../../../../rules/board.ts';
import { OFFSET_BY_HEADING } from '../../../../rules/fleet-move.ts';
import { areaOf, weaponResultKindOf } from '../../../../rules/weapons.ts';
import type { Effect } from '../../../parts/board/effects/worker.ts';
import type { Sound } from '../../../parts/sound/sounds.ts';

/** The time that a torpedo takes to cross a cell, in the animation of its wake. */
const CELL_CROSSING_MS = 80;
/** The time that an air strike's jets take to reach the target. */
const JETS_OVERHEAD_MS = 450;

export interface Approach {
  readonly sound: Sound;
  readonly effects: readonly Effect[];
  /** The time from the start of the approach until the first shot lands. */
  readonly impactMs: number;
  /** Whether a miss throws up a splash. */
  readonly splashes: boolean;
}

/** A shell is the ordinary shot. */
export const SHELL_APPROACH: Approach = { sound: 'gun', effects: [], impactMs: 0, splashes: true };

export function approachOf(board: Board, { aim, cellResults }: WeaponUseResult): Approach {
  const at = coordinateOf(board, aim.cell);
  switch (weaponResultKindOf(aim)) {
    case 'count':
      return { sound: 'ping', effects: [{ kind: 'ping', ...at }], impactMs: 0, splashes: false };
    case 'every-cell':
      return {
        sound: 'jets',
        effects: [{ kind: 'jets', ...at }],
        impactMs: JETS_OVERHEAD_MS,
        splashes: true,
      };
    case 'first-hit': {
      const area = areaOf(board, aim);
      const last = cellResults.at(-1);
      const cellsCrossed = last?.hit ? area.slice(0, area.indexOf(last.cell) + 1) : area;
      const effects = cellsCrossed.map((cell, index): Effect => ({
        kind: 'wake',
        ...coordinateOf(board, cell),
        towards: OFFSET_BY_HEADING[aim.heading ?? 'E'],
        delayMs: index * CELL_CROSSING_MS,
      }));
      return {
        sound: 'torpedo',
        effects,
        impactMs: cellsCrossed.length * CELL_CROSSING_MS,
        splashes: false,
      };
    }
  }
}
