// The Daily. A date's puzzle must never change, so none of these values may: a test pins a year of them.
import { cellCount, type Board } from '../rules/board.ts';
import { parseBoard } from '../rules/maps.ts';
import type { Rules } from '../rules/rules.ts';
import { weekdayOf, type Day } from './days.ts';
import { deal, seededChooser, type Deal, type Scenario } from './deal.ts';
import { hunt, ships, square, WITH_HYDROPHONE, type RuleParts } from './rule-parts.ts';

/** There is a shot for every cell, so a Daily can always be finished. */
const daily = (parts: RuleParts, hydrophone?: boolean): Rules =>
  hunt(cellCount(parts.board), { ...parts, name: 'Daily' }, hydrophone);

const ARCHIPELAGO = parseBoard(`
  ......#..
  .##......
  .#.....#.
  ....#....
  ...##...#
  #........
  ......##.
  ..#....#.
  ..#......`);

/** By weekday, from Monday. Par is the Captain's mean number of shots. */
const KINDS = [
  { id: 'patrol', par: 23, rules: daily({ board: square(8), fleet: ships(4, 3, 3) }) },
  {
    id: 'echoes',
    par: 19,
    rules: daily({ board: square(10), fleet: ships(1, 1, 1, 1, 1, 1, 1) }, WITH_HYDROPHONE),
  },
  { id: 'islands', par: 24, rules: daily({ board: ARCHIPELAGO, fleet: ships(4, 4, 3, 3) }) },
  {
    id: 'apart',
    par: 29,
    rules: daily({ board: square(8), fleet: ships(4, 3, 3, 2, 2), touching: false }),
  },
  {
    id: 'weapons',
    par: 28,
    rules: daily({
      board: square(10),
      fleet: ships(4, 3, 3, 2),
      weapons: { kinds: ['sonar', 'air-strike', 'torpedo'], missesPerCharge: 3, maxCharges: 2 },
    }),
  },
  {
    id: 'fog',
    par: 30,
    rules: daily({ board: square(8), fleet: ships(2, 2, 2, 2), hiddenLengths: { min: 2, max: 4 } }),
  },
  {
    id: 'relief',
    par: 29,
    rules: daily({ board: square(10), fleet: ships(5, 4, 3, 3, 2), givenRounds: 30 }),
    enemyDamage: { hit: [1] },
  },
] as const;

export interface DailyKind extends Scenario {
  readonly id: (typeof KINDS)[number]['id'];
  readonly par: number;
}

export const DAILY_KINDS: readonly DailyKind[] = KINDS;

export const dailyKindOn = (day: Day): DailyKind => KINDS[weekdayOf(day)] ?? KINDS[0];

/** One of a square map's eight turns and mirror images, numbered from 0. */
function orient(board: Board, way: number): Board {
  const last = board.rows - 1;
  const islands = board.islands?.map((cell) => {
    const [row, col] = [Math.floor(cell / board.cols), cell % board.cols];
    const [down, across] = [way & 1 ? last - row : row, way & 2 ? last - col : col];
    return way & 4 ? across * board.cols + down : down * board.cols + across;
  });
  return islands ? { ...board, islands: islands.sort((a, b) => a - b) } : board;
}

export function dealDaily(day: Day): Deal {
  const kind = dailyKindOn(day);
  // A map comes back the same way round after eight weeks.
  const rules = { ...kind.rules, board: orient(kind.rules.board, day & 7) };
  return deal({ ...kind, rules }, seededChooser([day]));
}
