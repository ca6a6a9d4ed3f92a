import { sameBoard } from './board.ts';
import type { RuleSetId } from './ids.ts';
import { boardOfMap } from './maps.ts';
import type { Rules, Ship } from './rules.ts';
import { straight } from './shape.ts';
import { shipOfLength } from './ships.ts';
import type { WeaponRules } from './weapons.ts';

const submarine = (length: number): Ship => ({ name: 'Submarine', shape: straight(length) });

const acrossAndDownPair = (length: number): Ship[] => [
  { ...shipOfLength(length), lies: 'across' },
  { ...shipOfLength(length), lies: 'down' },
];

export const CLASSIC: Rules = {
  name: 'Classic',
  board: { rows: 10, cols: 10 },
  fleet: [...[5, 4, 3].map(shipOfLength), submarine(3), shipOfLength(2)],
  touching: true,
  firing: 'single',
};

export const QUICK: Rules = {
  ...CLASSIC,
  name: 'Quick',
  board: { rows: 6, cols: 6 },
  fleet: [3, 2, 2].map(shipOfLength),
};

export const SALVO: Rules = { ...CLASSIC, name: 'Salvo', firing: 'salvo' };

export const SEA_BATTLE: Rules = {
  ...CLASSIC,
  name: 'Sea Battle',
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1].map(shipOfLength),
  touching: false,
  firing: 'streak',
};

/** In a shape, `#` is hull, `.` is empty, and `Q` or `A` is the captain's quarters, bare or armoured. */
export const DEEP_WATER: Rules = {
  ...CLASSIC,
  name: 'Deep Water',
  fleet: [
    { name: 'Minesweeper', shape: ['Q#'] },
    { name: 'Destroyer', shape: ['#A#'] },
    { name: 'Battleship', shape: ['##A#'] },
    { name: 'Submarine', shape: ['..#.', '###A'], dives: true },
  ],
  refire: true,
  laserAfter: 1,
  moves: { after: 2, count: 2 },
};

/** docs/rules.md gives the reasons for these numbers. */
export const STANDARD_WEAPON_RULES: WeaponRules = {
  kinds: ['sonar', 'air-strike', 'torpedo'],
  missesPerCharge: 5,
  maxCharges: 2,
};

export const ARSENAL: Rules = {
  ...CLASSIC,
  name: 'Arsenal',
  board: boardOfMap('strait'),
  weapons: STANDARD_WEAPON_RULES,
};

/** What the editor starts from. */
export const CUSTOM: Rules = {
  ...CLASSIC,
  name: 'Custom',
  fleet: [5, 4, 3, 3, 2].map(shipOfLength),
};

export const TORPEDO_DRILL: Rules = {
  ...CLASSIC,
  name: 'Torpedo Drill',
  fleet: [1, 1, 1, 1, 1].map(shipOfLength),
  torpedoes: { count: 25, hydrophone: true, returned: false },
};

export const TORPEDO_HUNT: Rules = {
  ...CLASSIC,
  name: 'Torpedo Hunt',
  fleet: [shipOfLength(5), ...[4, 3, 2].flatMap(acrossAndDownPair), submarine(1)],
  touching: false,
  torpedoes: { count: 25, hydrophone: false, returned: true },
};

/** The rule sets on offer for two sides. */
export const RULE_SETS: readonly Rules[] = [
  CLASSIC,
  QUICK,
  SALVO,
  SEA_BATTLE,
  DEEP_WATER,
  ARSENAL,
  CUSTOM,
];

/** Whether the options offer maps with these rules. */
export const offersMaps = (rules: Rules): boolean =>
  rules.weapons !== undefined || rules.name === CUSTOM.name;

/** A friend on the first release refuses the name Quick, so those rules are sent as Custom. */
export const withBackwardCompatibleName = (rules: Rules): Rules =>
  rules.name === QUICK.name ? { ...rules, name: CUSTOM.name } : rules;

/** The rule set to list and show a game under. It undoes `withBackwardCompatibleName`. */
export function ruleSetOf({ name, board, fleet, touching, firing, weapons }: Rules): RuleSetId {
  const shapesOf = (ships: readonly Ship[]): string => String(ships.map(({ shape }) => shape));
  const isQuick =
    sameBoard(board, QUICK.board) &&
    shapesOf(fleet) === shapesOf(QUICK.fleet) &&
    touching &&
    !weapons &&
    firing === QUICK.firing;
  return name === CUSTOM.name && isQuick ? QUICK.name : name;
}
