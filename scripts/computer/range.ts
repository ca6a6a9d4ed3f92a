// One side firing at a fleet that does not fire back.
import type { Outlook } from '../../src/computer/outlook.ts';
import { sail, strike, type Vessel } from '../../src/fleet/vessels.ts';
import type { Result } from '../../src/game/record.ts';
import { markShot, openCells, unknownWaters } from '../../src/game/waters.ts';
import type { Cell } from '../../src/rules/board.ts';
import type { Layout } from '../../src/rules/layout.ts';
import { HEADINGS } from '../../src/rules/orders.ts';
import { pick, type Random } from '../../src/rules/random.ts';
import { hasLaser, type Rules } from '../../src/rules/rules.ts';

/** Where a fleet can move, this one earns the right after so many shots. */
const SHOTS_BEFORE_MOVES = 30;

export const firstOutlook = (rules: Rules): Outlook => ({
  rules,
  waters: unknownWaters(rules),
  shots: [],
  beforeMoves: Infinity,
  count: rules.firing === 'salvo' ? rules.fleet.length : 1,
});

export function afterShot(outlook: Outlook, cell: Cell, result: Result, laser = false): Outlook {
  const { rules, waters, shots, beforeMoves, count } = outlook;
  // Spelled out, because spreading objects would take a tenth of the bot's time.
  const { hit, sunk, distance } = result;
  const shot = { hit, sunk, distance, cell, laser, side: 0, round: shots.length + 1 } as const;
  return {
    rules,
    waters: markShot(rules, waters, cell, result),
    shots: [...shots, shot],
    beforeMoves,
    count,
  };
}

/** Fires until the fleet is sunk, and returns the last outlook. A salvo is always a full one. */
export function sinkFleet(
  rules: Rules,
  layout: Layout,
  shoot: (outlook: Outlook) => readonly Cell[],
  random: Random,
): Outlook {
  let vessels: readonly Vessel[] = layout.map((placement) => ({
    placement,
    struck: [],
    sunk: false,
  }));
  let outlook = firstOutlook(rules);
  let movesLeft = rules.moves?.count ?? 0;
  while (vessels.some(({ sunk }) => !sunk)) {
    const laser = hasLaser(rules, outlook.waters.wrecks.length);
    if (outlook.count > 1)
      outlook = {
        ...outlook,
        count: Math.min(outlook.count, openCells(rules, outlook.waters).length),
      };
    for (const cell of shoot(outlook)) {
      const [after, result] = strike(rules, vessels, cell, laser);
      vessels = after;
      outlook = afterShot(outlook, cell, result, laser);
    }
    if (!rules.moves || outlook.shots.length < SHOTS_BEFORE_MOVES) continue;
    outlook = { ...outlook, beforeMoves: SHOTS_BEFORE_MOVES };
    const last = outlook.shots.at(-1);
    const moved =
      movesLeft && last?.hit && !last.sunk.length && sail(rules, vessels, pick(HEADINGS, random));
    if (moved) [vessels, movesLeft] = [moved, movesLeft - 1];
  }
  return outlook;
}
