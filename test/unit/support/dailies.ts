import { dealDaily, dailyKindOn } from '../../../src/missions/daily.ts';
import { isoDateOf } from '../../../src/missions/days.ts';
import { digest } from '../../../src/fleet/digest.ts';
import { shipCells } from '../../../src/rules/layout.ts';
import { cellName } from '../../../src/rules/notation.ts';

export const dayOn = (isoDate) => Date.parse(isoDate) / 86_400_000;

/** A puzzle as one line: its date, kind and par, each ship's first and last cell, and a hash of all of it. */
export function describePuzzle(day, { rules, layout, given }) {
  const ships = layout.map((placement, ship) => {
    const names = shipCells(rules, ship, placement).map((cell) => cellName(rules.board, cell));
    return [...new Set([names[0], names.at(-1)])].join('-');
  });
  const hash = digest('trail', rules, layout, given).slice(0, 8);
  return [isoDateOf(day), dailyKindOn(day).id, dailyKindOn(day).par, ...ships, hash].join(' ');
}

export function puzzleOn(day) {
  const { rules, layouts, given } = dealDaily(day);
  return describePuzzle(day, { rules, layout: layouts[1], given: given[0] });
}
