import { signal } from '@preact/signals-core';
import { coordinateOf, type Board, type Cell } from '../../../../rules/board.ts';
import { HEADINGS, type Heading } from '../../../../rules/fleet-move.ts';
import { aimWeapon, type WeaponId, type WeaponUse } from '../../../../rules/weapons.ts';

interface AimState {
  readonly weapon?: WeaponId | undefined;
  readonly cell?: Cell | undefined;
  /** Set once the player has turned a line. Until then it runs in from the nearest edge. */
  readonly heading?: Heading | undefined;
}

/** The weapon that the player has chosen in place of a shell, and where it points. Getters are reactive. */
export class WeaponAim {
  readonly #board: () => Board;
  readonly #state = signal<AimState>({});

  constructor(board: () => Board) {
    this.#board = board;
  }

  get weapon(): WeaponId | undefined {
    return this.#state.value.weapon;
  }

  /** The cell that the player pointed at. A line runs through it. */
  get cell(): Cell | undefined {
    return this.#state.value.cell;
  }

  get use(): WeaponUse | undefined {
    const { weapon, cell, heading } = this.#state.value;
    const board = this.#board();
    if (!weapon || cell === undefined) return undefined;
    return aimWeapon(board, weapon, cell, heading ?? awayFromNearestEdge(board, cell));
  }

  /** With no weapon, goes back to the shell. Another weapon points at the same cell. */
  choose(weapon: WeaponId | undefined): void {
    if (weapon !== this.weapon) this.#state.value = { weapon, cell: weapon && this.cell };
  }

  pointAt(cell: Cell | undefined, heading = this.#state.value.heading): void {
    if (this.weapon) this.#state.value = { weapon: this.weapon, cell, heading };
  }

  /** Turns a line a quarter turn clockwise, about the cell that was pointed at. */
  turn(): void {
    const { heading } = this.use ?? {};
    if (heading) this.pointAt(this.cell, HEADINGS[HEADINGS.indexOf(heading) + 1] ?? HEADINGS[0]);
  }
}

/** A row wins a tie. */
export function awayFromNearestEdge(board: Board, cell: Cell): Heading {
  const { row, col } = coordinateOf(board, cell);
  const distances = { E: col, W: board.cols - 1 - col, S: row, N: board.rows - 1 - row };
  return (['E', 'W', 'S', 'N'] as const).reduce((nearest, heading) =>
    distances[heading] < distances[nearest] ? heading : nearest,
  );
}
