// One side's shots in a link, in the order in which they were fired.
import { cellCount, type Cell } from '../rules/board.ts';
import { HEADINGS } from '../rules/fleet-move.ts';
import type { Rules } from '../rules/rules.ts';
import { WEAPON_IDS, type Target, type WeaponUse } from '../rules/weapons.ts';
import { converted, list, nullable, oneOf, record, upTo, type Field } from './fields.ts';

/** A link holds at most this many `fire` entries, which is 5,000 turns on the screen. */
export const MAX_FIRE_ENTRIES = 10_000;

/** Room for weapons that are added later. */
const MAX_WEAPON_NUMBER = 15;

export function targetsField(rules: Rules): Field<readonly Target[]> {
  const cell = upTo(cellCount(rules.board) - 1);
  if (rules.refire) return list<Target>(cell, MAX_FIRE_ENTRIES);
  return rules.weapons
    ? list(targetIn(cell), longestTargets(rules).length)
    : distinctCellsIn(rules);
}

/** Shots that take at least as many bits as those of any game in which no cell is fired at twice. */
export function longestTargets({ board, weapons }: Rules): Target[] {
  const cells = [...Array(cellCount(board)).keys()];
  const charges = weapons ? Math.floor(cells.length / weapons.missesPerCharge) : 0;
  return [
    ...cells,
    ...Array<WeaponUse>(charges).fill({ weapon: 'torpedo', cell: 0, heading: 'S' }),
  ];
}

const WEAPON = record({ number: upTo(MAX_WEAPON_NUMBER), heading: nullable(oneOf(HEADINGS)) });

const targetIn = (cell: Field<Cell>): Field<Target> =>
  converted(
    record({ cell, weapon: nullable(WEAPON) }),
    (target: Target) =>
      typeof target === 'number'
        ? { cell: target, weapon: null }
        : {
            cell: target.cell,
            weapon: { number: WEAPON_IDS.indexOf(target.weapon), heading: target.heading ?? null },
          },
    ({ cell, weapon }) => {
      if (!weapon) return cell;
      const id = WEAPON_IDS[weapon.number];
      if (!id) throw new RangeError('There is no such weapon');
      return { weapon: id, cell, ...(weapon.heading && { heading: weapon.heading }) };
    },
  );

/** Where no cell is fired at twice, each is written as its place among those left. */
function distinctCellsIn({ board }: Rules): Field<readonly Target[]> {
  const allCells = (): Target[] => [...Array(cellCount(board)).keys()];
  const count = upTo(cellCount(board));
  return {
    write: (bits, cells) => {
      const left = allCells();
      count.write(bits, cells.length);
      for (const cell of cells) {
        oneOf(left).write(bits, cell);
        left.splice(left.indexOf(cell), 1);
      }
    },
    read: (bits) => {
      const left = allCells();
      const next = (): Target[] => left.splice(upTo(left.length - 1).read(bits), 1);
      return Array.from({ length: count.read(bits) }, next).flat();
    },
  };
}
