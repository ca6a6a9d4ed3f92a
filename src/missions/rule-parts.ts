// Short ways to write the rules of missions and Dailies.
import type { Board } from '../rules/board.ts';
import { shipOfLength } from '../rules/ships.ts';
import type { Rules, Ship } from '../rules/rules.ts';

export const square = (side: number): Board => ({ rows: side, cols: side });

export const ships = (...lengths: number[]): Ship[] => lengths.map(shipOfLength);

export type RuleParts = Pick<Rules, 'board' | 'fleet'> & Partial<Rules>;

/** Both sides fire. Unless `parts` says otherwise, ships may touch and a turn is one shot. */
export const battle = (parts: RuleParts): Rules => ({
  name: 'Mission',
  touching: true,
  firing: 'single',
  ...parts,
});

/** Only the player fires, and has `shots` after any given rounds. */
export const hunt = (shots: number, parts: RuleParts, hydrophone = false): Rules => ({
  ...battle(parts),
  torpedoes: { count: shots + (parts.givenRounds ?? 0), hydrophone, returned: false },
});

export const WITH_HYDROPHONE = true;
