import { signal } from '@preact/signals-core';
import { coordinateOf, type Board, type Cell } from '../../../../rules/board.ts';
import { HEADINGS, type Heading } from '../../../../rules/fleet-move.ts';
import { aimWeapon, areaOf, type WeaponId, type WeaponUse } from '../../../../rules/weapons.ts';

interface AimState {
  readonly weapon?: WeaponId | undefined;
  readonly cell?: Cell | undefined;
  /** A line's direction. Without it, the line runs in from the nearest edge. */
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
    const { cell, heading } = this.#state.value;
    return cell === undefined
      ? undefined
      : this.#useAt(cell, heading ?? this.#nearestHeading(cell));
  }

  /** With no weapon, goes back to the shell. Another weapon points at the same cell. */
  choose(weapon: WeaponId | undefined): void {
    if (weapon !== this.weapon) this.#state.value = { weapon, cell: weapon && this.cell };
  }

  pointAt(cell: Cell | undefined, heading?: Heading): void {
    if (this.weapon) this.#state.value = { weapon: this.weapon, cell, heading };
  }

  /** Like `pointAt`, but a line keeps its direction if it can reach the cell that way. */
  moveTo(cell: Cell): void {
    const { heading } = this.use ?? {};
    this.pointAt(cell, heading && this.#areaAt(cell, heading).includes(cell) ? heading : undefined);
  }

  /** Turns a line clockwise about its cell, past any direction in which it would start on land. */
  turn(): void {
    const [{ cell }, { heading } = {}] = [this, this.use];
    if (cell === undefined || !heading) return;
    const later = [...HEADINGS, ...HEADINGS].slice(HEADINGS.indexOf(heading) + 1);
    this.pointAt(
      cell,
      later.find((each) => this.#areaAt(cell, each).length > 0),
    );
  }

  #useAt(cell: Cell, heading: Heading): WeaponUse | undefined {
    return this.weapon && aimWeapon(this.#board(), this.weapon, cell, heading);
  }

  #areaAt(cell: Cell, heading: Heading): Cell[] {
    const use = this.#useAt(cell, heading);
    return use ? areaOf(this.#board(), use) : [];
  }

  /** Away from the nearest edge from which the cell can be reached. A row wins a tie. */
  #nearestHeading(cell: Cell): Heading {
    const board = this.#board();
    const { row, col } = coordinateOf(board, cell);
    const distances = { E: col, W: board.cols - 1 - col, S: row, N: board.rows - 1 - row };
    const nearestFirst = (['E', 'W', 'S', 'N'] as const).toSorted(
      (a, b) => distances[a] - distances[b],
    );
    return (
      nearestFirst.find((each) => this.#areaAt(cell, each).includes(cell)) ?? nearestFirst[0] ?? 'E'
    );
  }
}
