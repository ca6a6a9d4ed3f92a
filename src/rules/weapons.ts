import { cellAt, coordinateOf, isIsland, isOnBoard } from './board.ts';
import type { Board, Cell, Coordinate } from './board.ts';
import { HEADINGS, OFFSET_BY_HEADING, type Heading } from './fleet-move.ts';

export interface Weapon {
  /**
   * A square picture with the aimed cell in its middle and `#` for each cell that is reached. Or
   * `line`: a row or a column, from one edge up to an island or the far edge.
   */
  readonly reaches: readonly string[] | 'line';
  /**
   * - `count`: how many undamaged ship cells it reaches. It harms nothing.
   * - `every-cell`: it fires at each cell, and each is answered.
   * - `first-hit`: it fires at the cells in order, and stops at the first hit.
   */
  readonly reports: 'count' | 'every-cell' | 'first-hit';
}

/** A saved game stores a weapon's id, and a link stores its index here, so add weapons only at the end. */
export const WEAPONS = {
  sonar: { reaches: ['.###.', '#####', '#####', '#####', '.###.'], reports: 'count' },
  'air-strike': { reaches: ['#.#', '.#.', '#.#'], reports: 'every-cell' },
  torpedo: { reaches: 'line', reports: 'first-hit' },
} satisfies Record<string, Weapon>;

export type WeaponId = keyof typeof WEAPONS;

export const WEAPON_IDS = Object.keys(WEAPONS) as WeaponId[];

/** The weapons in a rule set, and how a side earns the charges that they cost. */
export interface WeaponRules {
  readonly kinds: readonly WeaponId[];
  readonly missesPerCharge: number;
  readonly maxCharges: number;
}

/** A weapon and where it is aimed. A line has the cell at which it enters the board, and a heading. */
export interface WeaponUse {
  readonly weapon: WeaponId;
  readonly cell: Cell;
  readonly heading?: Heading;
}

/** What a player chooses for one shot: a cell for a plain shell, or the use of a weapon. */
export type Target = Cell | WeaponUse;

export const isWeaponUse = (target: Target | undefined): target is WeaponUse =>
  typeof target === 'object';

export const weaponResultKindOf = ({ weapon }: WeaponUse): Weapon['reports'] =>
  WEAPONS[weapon].reports;

export const isLine = (weapon: WeaponId): boolean => WEAPONS[weapon].reaches === 'line';

/** A weapon aimed at a cell. A line is the one that runs through the cell on `heading`. */
export function aimWeapon(board: Board, weapon: WeaponId, cell: Cell, heading: Heading): WeaponUse {
  if (!isLine(weapon)) return { weapon, cell };
  const { row, col } = coordinateOf(board, cell);
  const entries = {
    N: { row: board.rows - 1, col },
    E: { row, col: 0 },
    S: { row: 0, col },
    W: { row, col: board.cols - 1 },
  };
  return { weapon, cell: cellAt(board, entries[heading]), heading };
}

/** Whether the use is one that `aimWeapon` can give. */
export function isWellAimed(board: Board, { weapon, cell, heading }: WeaponUse): boolean {
  const aimed = aimWeapon(board, weapon, cell, heading ?? 'N');
  const isCellOnBoard = isOnBoard(board, coordinateOf(board, cell));
  return isCellOnBoard && aimed.cell === cell && aimed.heading === heading;
}

/** Every way to aim a weapon on a board. */
export function usesOf(board: Board, weapon: WeaponId): WeaponUse[] {
  const cells = [...Array(board.rows * board.cols).keys()];
  if (!isLine(weapon)) return cells.map((cell) => ({ weapon, cell }));
  return HEADINGS.flatMap((heading) =>
    cells.map((cell) => ({ weapon, cell, heading })).filter((use) => isWellAimed(board, use)),
  );
}

/** The cells of sea that a use reaches, in the order in which it reaches them. */
export function areaOf(board: Board, { weapon, cell, heading = 'N' }: WeaponUse): Cell[] {
  const { reaches } = WEAPONS[weapon];
  const from = coordinateOf(board, cell);
  const isSea = (at: Coordinate): boolean =>
    isOnBoard(board, at) && !isIsland(board, cellAt(board, at));
  const reached: Coordinate[] = [];
  if (reaches === 'line') {
    const step = OFFSET_BY_HEADING[heading];
    for (let at = from; isSea(at); at = { row: at.row + step.row, col: at.col + step.col })
      reached.push(at);
  } else {
    const middle = (reaches.length - 1) / 2;
    reaches.forEach((line, row) => {
      for (let col = 0; col < line.length; col++)
        if (line[col] === '#')
          reached.push({ row: from.row + row - middle, col: from.col + col - middle });
    });
  }
  return reached.filter(isSea).map((at) => cellAt(board, at));
}
