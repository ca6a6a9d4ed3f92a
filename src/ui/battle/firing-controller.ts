import { dueFrom, shotsDue } from '../../game/game.ts';
import { otherSide } from '../../game/record.ts';
import { mayFireAt } from '../../game/waters.ts';
import { cellAt, isOnBoard, type Cell } from '../../rules/board.ts';
import { parseCoordinate } from '../../rules/notation.ts';
import type { Order } from '../../rules/orders.ts';
import type { Announcement } from '../parts/announcement.ts';
import type { Play } from '../services.ts';
import {
  ALREADY_FIRED,
  MOVE_REFUSALS,
  NOT_NOW,
  notACell,
  offBoard,
  salvoFull,
  salvoShort,
  WAIT_FOR_TURN,
} from '../wording/refusals.ts';

/** Where a hit fires again, the second half of a double tap finds the player still to fire. */
const DOUBLE_TAP_MS = 350;

export interface FiringHost {
  readonly play: Play;
  requestUpdate(): void;
}

/** Turns taps, keys and typing into shots, or into the reason why there is none. */
export class FiringController {
  /** The cell aimed at, or the cells picked for a salvo. */
  aimed: readonly Cell[] = [];
  /** The move that will go with the next shot. Until then it can be taken back. */
  order: Order = 'hold';

  readonly #host: FiringHost;
  #firing = false;
  #refusal: (Announcement & { mayFire: boolean }) | undefined;
  #lastTap = { cell: -1, time: 0 };

  constructor(host: FiringHost) {
    this.#host = host;
  }

  /** A tap at any other time is dropped without a word: it is mostly the tail of a double tap. */
  get mayFire(): boolean {
    const { game, side, friend } = this.#host.play;
    return !friend?.trouble && !this.#firing && dueFrom(game, side) === 'fire';
  }

  /** A refusal lapses when the turn changes hands. */
  get refusal(): Announcement | undefined {
    if (this.#refusal?.mayFire !== this.mayFire) this.#refusal = undefined;
    return this.#refusal;
  }

  /** With `aimFirst`, and on a cell that has been fired at before, the second tap fires. */
  tap(cell: Cell, aimFirst: boolean, time: number): void {
    const last = this.#lastTap;
    if (cell === last.cell && time - last.time < DOUBLE_TAP_MS) return;
    const { game, side } = this.#host.play;
    this.press(cell, aimFirst || game.waters[otherSide(side)].marks[cell] !== 'unknown');
    if (this.#firing) this.#lastTap = { cell, time };
  }

  /** Fires at a cell or, in a salvo, picks it or drops it. */
  press(cell: Cell, aimFirst = false): void {
    if (!this.mayFire) return;
    const { game, side } = this.#host.play;
    const due = shotsDue(game);
    const picked = this.aimed.includes(cell);
    if (!mayFireAt(game.header.rules, game.waters[otherSide(side)], cell))
      this.#refuse(ALREADY_FIRED);
    else if (due === 1 && (picked || !aimFirst)) void this.#fire([cell]);
    else if (due === 1) this.#aim([cell]);
    else if (picked) this.#aim(this.aimed.filter((other) => other !== cell));
    else if (this.aimed.length < due) this.#aim([...this.aimed, cell]);
    else this.#refuse(salvoFull(due));
  }

  /** Acts on a typed cell, or with no text fires at what is aimed at. Returns whether the text was used. */
  submit(text: string): boolean {
    const typed = text.trim() !== '';
    if (!(typed ? this.insistOnTurn(NOT_NOW) : this.mayFire)) return false;
    const { game } = this.#host.play;
    const { board } = game.header.rules;
    const due = shotsDue(game);
    const at = parseCoordinate(text);
    if (!typed && this.aimed.length === due) void this.#fire(this.aimed);
    else if (!typed && due > 1) this.#refuse(salvoShort(due - this.aimed.length));
    else if (!at) this.#refuse(notACell(board));
    else if (!isOnBoard(board, at)) this.#refuse(offBoard(board, at));
    else this.press(cellAt(board, at));
    return !this.#refusal;
  }

  steer(order: Order): void {
    if (!this.insistOnTurn(WAIT_FOR_TURN)) return;
    const preview = this.#host.play.fleetAfter(order);
    if (typeof preview === 'string') this.#refuse(MOVE_REFUSALS[preview]);
    else {
      this.order = order;
      this.#aim(this.aimed);
    }
  }

  /** Whether the player may fire, and if not, says so. */
  insistOnTurn(refusal: string): boolean {
    if (!this.mayFire) this.#refuse(refusal);
    return this.mayFire;
  }

  cancel(): void {
    this.order = 'hold';
    this.#aim([]);
  }

  async #fire(cells: readonly Cell[]): Promise<void> {
    this.#firing = true;
    this.#refusal = undefined;
    // Nothing is drawn until the answer is in, since a frame in between would delay it.
    await this.#host.play.fire(cells, this.order);
    this.#firing = false;
    this.cancel();
  }

  #aim(cells: readonly Cell[]): void {
    this.aimed = cells;
    this.#refusal = undefined;
    this.#host.requestUpdate();
  }

  #refuse(text: string): void {
    this.#refusal = { text, mayFire: this.mayFire };
    this.#host.requestUpdate();
  }
}
