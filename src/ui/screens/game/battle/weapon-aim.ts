import { signal } from '@preact/signals-core';
import { coordinateOf, type Board, type Cell } from '../../../../rules/board.ts';
import { HEADINGS, type Heading } from '../../../../rules/fleet-move.ts';
import { aimWeapon, areaOf, type WeaponId, type WeaponUse } from '../../../../rules/weapons.ts';

interface AimState {
  readonly weapon?: WeaponId | undefined;
  readonly cell?: Cell | undefined;
  /**
   * The direction of a line weapon: one that travels along a row or column from an edge of the
   * board, as a torpedo does. If unset, the weapon starts from the edge nearest to `cell`.
   */
  readonly heading?: Heading | undefined;
}

/**
 * The special weapon that the player has chosen in place of a shell (the ordinary shot), and where
 * it points. Getters are reactive.
 */
export class WeaponAim {
  readonly #board: () => Board;
  readonly #state = signal<AimState>({});

  constructor(board: () => Board) {
    this.#board = board;
  }

  get weapon(): WeaponId | undefined {
    return this.#state.value.weapon;
  }

  /** The cell that the player pointed at. A line weapon runs through it. */
  get cell(): Cell | undefined {
    return this.#state.value.cell;
  }

  /** The weapon with its aim, ready to fire. `undefined` until a cell has been pointed at. */
  get plannedUse(): WeaponUse | undefined {
    const { cell, heading } = this.#state.value;
    return cell === undefined
      ? undefined
      : this.#useAt(cell, heading ?? this.#headingFromNearestEdge(cell));
  }

  /** Chooses a weapon, or with `undefined` the shell. Changing weapon keeps the cell pointed at. */
  choose(weapon: WeaponId | undefined): void {
    if (weapon !== this.weapon) this.#state.value = { weapon, cell: weapon && this.cell };
  }

  pointAt(cell: Cell | undefined, heading?: Heading): void {
    if (this.weapon) this.#state.value = { weapon: this.weapon, cell, heading };
  }

  /** Like `pointAt`, but a line weapon keeps its direction if it can reach the cell that way. */
  moveTo(cell: Cell): void {
    const { heading } = this.plannedUse ?? {};
    this.pointAt(cell, heading && this.#areaAt(cell, heading).includes(cell) ? heading : undefined);
  }

  /** Turns a line weapon clockwise, skipping any direction in which it starts on an island. */
  rotate(): void {
    const [{ cell }, { heading } = {}] = [this, this.plannedUse];
    if (cell === undefined || !heading) return;
    const nextHeadings = [...HEADINGS, ...HEADINGS].slice(HEADINGS.indexOf(heading) + 1);
    this.pointAt(
      cell,
      nextHeadings.find((each) => this.#areaAt(cell, each).length > 0),
    );
  }

  #useAt(cell: Cell, heading: Heading): WeaponUse | undefined {
    return this.weapon && aimWeapon(this.#board(), this.weapon, cell, heading);
  }

  #areaAt(cell: Cell, heading: Heading): Cell[] {
    const use = this.#useAt(cell, heading);
    return use ? areaOf(this.#board(), use) : [];
  }

  /**
   * The direction from the nearest edge to the cell, skipping any edge from which an island is in
   * the way. In a tie, east or west is preferred.
   */
  #headingFromNearestEdge(cell: Cell): Heading {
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
