import { signal } from '@preact/signals-core';
import { nextEntryType, shotsDue } from '../../../../game/game.ts';
import { otherSide } from '../../../../game/record.ts';
import { mayFireAt, type Waters } from '../../../../game/waters.ts';
import { cellAt, isOnBoard, MAX_BOARD_SIDE } from '../../../../rules/board.ts';
import type { Board, Cell, Coordinate } from '../../../../rules/board.ts';
import type { FleetMove } from '../../../../rules/fleet-move.ts';
import { makeCoordinate, parseCoordinate, rowName } from '../../../../rules/notation.ts';
import type { GameView } from '../../../game-view.ts';
import type { Announcement } from '../../../parts/announcement.ts';
import { ignoreSecondTap } from '../../../parts/tap-guard.ts';
import { t } from '../../../text/messages.ts';

const NO_CELLS: readonly Cell[] = [];

/**
 * Turns taps, keys and typing into shots, or into a refusal: a message that says why the input
 * was rejected. Getters are reactive.
 */
export class FiringController {
  readonly #host: { readonly view: GameView };
  readonly #aimed = signal(NO_CELLS);
  readonly #fleetMove = signal<FleetMove>('hold');
  /** The latest refusal, and the state of the game in which it was made. */
  readonly #refusal = signal<Announcement & { turns: number; mayFire: boolean }>();
  /** Not a signal: rendering when it changes would delay showing the shot's result. */
  #storingShot = false;

  constructor(host: { readonly view: GameView }) {
    this.#host = host;
  }

  /** The cell aimed at, or the cells picked for a salvo. */
  get aimed(): readonly Cell[] {
    const aimed = this.#aimed.value;
    return this.#isOwnTurn ? aimed : NO_CELLS;
  }

  /** The fleet's move that will be made with the next shot. It can be cancelled until then. */
  get fleetMove(): FleetMove {
    const fleetMove = this.#fleetMove.value;
    return this.#isOwnTurn ? fleetMove : 'hold';
  }

  get mayFire(): boolean {
    return this.#isOwnTurn && !this.#storingShot;
  }

  /** A refusal is shown until the next shot, or until the player becomes able or unable to fire. */
  get refusal(): Announcement | undefined {
    const refusal = this.#refusal.value;
    const isCurrent =
      refusal?.turns === this.#host.view.game.turns.length && refusal.mayFire === this.mayFire;
    return isCurrent ? refusal : undefined;
  }

  /** If `aimFirst` is set or the cell has been fired at before, one tap aims and the next fires. */
  tap(cell: Cell, aimFirst: boolean): void {
    this.pickOrFire(cell, aimFirst || this.#enemyWaters.marks[cell] !== 'unknown');
  }

  /** Fires at a cell or, in a salvo, selects or deselects it. Does nothing out of turn. */
  pickOrFire(cell: Cell, aimFirst = false): void {
    if (!this.mayFire) return;
    const { game, rules } = this.#host.view;
    const shotsNeeded = shotsDue(game);
    const picked = this.aimed.includes(cell);
    if (!mayFireAt(rules, this.#enemyWaters, cell)) this.#refuse(t('refusal.alreadyFired'));
    else if (shotsNeeded === 1 && (picked || !aimFirst)) void this.#fire([cell]);
    else if (shotsNeeded === 1) this.#aim([cell]);
    else if (picked) this.#aim(this.aimed.filter((other) => other !== cell));
    else if (this.aimed.length < shotsNeeded) this.#aim([...this.aimed, cell]);
    else this.#refuse(t('refusal.salvoFull', { count: shotsNeeded }));
  }

  /**
   * Fires at or picks the cell named in `text`. If `text` is empty, fires at the aimed cells.
   * Returns whether the input was accepted.
   */
  submit(text: string): boolean {
    const typed = text.trim() !== '';
    if (!(typed ? this.requireTurn(t('refusal.notNow')) : this.mayFire)) return false;
    const { game, rules } = this.#host.view;
    const shotsNeeded = shotsDue(game);
    const at = parseCoordinate(text).value;
    if (!typed && this.aimed.length === shotsNeeded) void this.#fire(this.aimed);
    else if (!typed && shotsNeeded > 1)
      this.#refuse(t('refusal.salvoShort', { count: shotsNeeded - this.aimed.length }));
    else if (!at) this.#refuse(explainNotACell(rules.board));
    else if (!isOnBoard(rules.board, at)) this.#refuse(explainOffBoard(rules.board, at));
    else this.pickOrFire(cellAt(rules.board, at));
    return !this.#refusal.value;
  }

  chooseFleetMove(fleetMove: FleetMove): void {
    if (!this.requireTurn(t('refusal.notYourTurn'))) return;
    const error = this.#host.view.fleetAfter(fleetMove)?.error;
    if (error) this.#refuse(t(`refusal.move.${error}`));
    else this.#fleetMove.value = fleetMove;
  }

  /**
   * Returns whether the player may fire. Shows `refusal` if they may not, and clears any earlier
   * refusal if they may.
   */
  requireTurn(refusal: string): boolean {
    if (this.mayFire) this.#refusal.value = undefined;
    else this.#refuse(refusal);
    return this.mayFire;
  }

  cancel(): void {
    this.#fleetMove.value = 'hold';
    this.#aim(NO_CELLS);
  }

  get #isOwnTurn(): boolean {
    const { game, side, pausedBy } = this.#host.view;
    return !pausedBy && nextEntryType(game, side) === 'fire';
  }

  get #enemyWaters(): Waters {
    const { game, side } = this.#host.view;
    return game.waters[otherSide(side)];
  }

  async #fire(cells: readonly Cell[]): Promise<void> {
    // If the rules give another shot after a hit, a double tap would otherwise fire twice.
    ignoreSecondTap();
    this.#storingShot = true;
    this.#refusal.value = undefined;
    await this.#host.view.fire(cells, this.fleetMove);
    this.#storingShot = false;
    this.cancel();
  }

  #aim(cells: readonly Cell[]): void {
    this.#aimed.value = cells;
    this.#refusal.value = undefined;
  }

  #refuse(text: string): void {
    this.#refusal.value = { text, turns: this.#host.view.game.turns.length, mayFire: this.mayFire };
  }
}

export function explainOffBoard({ rows, cols }: Board, at: Coordinate): string {
  const hasLetter = at.row >= 0 && at.row < MAX_BOARD_SIDE;
  const cell = hasLetter ? makeCoordinate(at) : `${at.row + 1},${at.col + 1}`;
  return t('refusal.offBoard', { cell, lastRow: rowName(rows - 1), cols });
}

/** The example is B7, or the nearest cell that the board has. */
export function explainNotACell({ rows, cols }: Board): string {
  const example = makeCoordinate({ row: Math.min(1, rows - 1), col: Math.min(6, cols - 1) });
  return t('refusal.notACell', { example });
}
