import { dueFrom } from '../../game/game.ts';
import { otherSide } from '../../game/record.ts';
import { cellAt, isOnBoard, type Cell } from '../../rules/board.ts';
import { parseCoordinate } from '../../rules/notation.ts';
import type { Announcement } from '../parts/announcement.ts';
import type { Play } from '../services.ts';
import { ALREADY_FIRED, NOT_NOW, notACell, offBoard } from '../wording/battle.ts';

export interface FiringHost {
  readonly play: Play;
  requestUpdate(): void;
}

/** Turns taps, keys and typing into shots, or into the reason why there is none. */
export class FiringController {
  aimed: Cell | undefined;

  readonly #host: FiringHost;
  #firing = false;
  #refusal: (Announcement & { mayFire: boolean }) | undefined;

  constructor(host: FiringHost) {
    this.#host = host;
  }

  /** A tap at any other time is dropped without a word: it is mostly the tail of a double tap. */
  get mayFire(): boolean {
    const { game, side, friend } = this.#host.play;
    const linked = !friend || friend.link === 'connected';
    return linked && !this.#firing && dueFrom(game, side) === 'fire';
  }

  /** A refusal lapses when the turn changes hands. */
  get refusal(): Announcement | undefined {
    if (this.#refusal?.mayFire !== this.mayFire) this.#refusal = undefined;
    return this.#refusal;
  }

  /** With `aimFirst`, a cell is fired at on its second press. */
  press(cell: Cell, aimFirst: boolean): void {
    if (!this.mayFire) return;
    const { game, side } = this.#host.play;
    if (game.waters[otherSide(side)].marks[cell] !== 'unknown')
      this.#show(undefined, ALREADY_FIRED);
    else if (aimFirst && this.aimed !== cell) this.#show(cell);
    else void this.#fire(cell);
  }

  /** Fires at a typed cell, or with no text at the cell aimed at. Returns whether it fired. */
  submit(text: string): boolean {
    if (!this.mayFire) {
      if (text.trim()) this.#show(undefined, NOT_NOW);
      return false;
    }
    const { board } = this.#host.play.game.header.rules;
    const at = parseCoordinate(text);
    if (!text.trim() && this.aimed !== undefined) this.press(this.aimed, false);
    else if (!at) this.#show(this.aimed, notACell(board));
    else if (!isOnBoard(board, at)) this.#show(this.aimed, offBoard(board, at));
    else this.press(cellAt(board, at), false);
    return this.#firing;
  }

  cancel(): void {
    this.#show(undefined);
  }

  async #fire(cell: Cell): Promise<void> {
    this.#firing = true;
    this.#show(undefined);
    await this.#host.play.fire([cell]);
    this.#firing = false;
    this.#host.requestUpdate();
  }

  #show(aimed: Cell | undefined, refusal?: string): void {
    this.aimed = aimed;
    this.#refusal = refusal === undefined ? undefined : { text: refusal, mayFire: this.mayFire };
    this.#host.requestUpdate();
  }
}
