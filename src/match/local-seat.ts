import { commitTo } from '../fleet/commitment.ts';
import {
  applyTurn,
  initialFleet,
  makeFire,
  makeReport,
  moveFleet,
  type Fleet,
  type MoveRefusal,
} from '../fleet/fleet.ts';
import { bothCommitted, dueFrom, outcomeOf, type Game } from '../game/game.ts';
import type { Ending, Secret, Side } from '../game/record.ts';
import type { Cell } from '../rules/board.ts';
import { HEADINGS, type Heading, type Order } from '../rules/orders.ts';
import type { Match, WriteError } from './match.ts';
import type { SaveRow } from './store.ts';

/**
 * Chooses a side's shots from the public game, and its fleet's order from the headings open to it.
 * The signal aborts if they are no longer wanted.
 */
export type ShotChooser = (
  game: Game,
  headings: readonly Heading[],
  signal: AbortSignal,
) => Promise<{ cells: readonly Cell[]; order: Order } | undefined>;

/**
 * A side whose secret is on this device. It answers shots and reveals at the end by itself. Its own
 * shots come from a gunner, or else from a person through `fire`.
 */
export class LocalSeat {
  readonly side: Side;
  readonly #match: Match;
  readonly #chooser: ShotChooser | undefined;
  #known: { readonly fleet: Fleet; readonly game: Game } | undefined;
  #aiming: AbortController | undefined;

  constructor(match: Match, side: Side, chooser?: ShotChooser) {
    this.side = side;
    this.#match = match;
    this.#chooser = chooser;
    match.closed.addEventListener('abort', () => this.#aiming?.abort());
    match.replyWith((game) => this.#reply(game));
    match.watch(() => {
      this.#attend();
    });
  }

  get fleet(): Fleet | undefined {
    return this.#fleetIn(this.#match.game);
  }

  commit(secret: Secret): Promise<WriteError | undefined> {
    return this.#match.write(({ header }) => ({
      entry: commitTo(header, this.side, secret),
      secret,
    }));
  }

  /** Fires at the game as it now stands. If it moves on first, the shot is dropped. */
  async fire(
    cells: readonly Cell[],
    order: Order = 'hold',
  ): Promise<WriteError | MoveRefusal | undefined> {
    const moved = this.fleet && order !== 'hold' && moveFleet(this.fleet, order);
    if (typeof moved === 'string') return moved;
    const aimedAt = this.#match.game.turns.length;
    return this.#match.write((game) => {
      const fleet = this.#fleetIn(game);
      if (!fleet || outcomeOf(game) || game.turns.length !== aimedAt) return undefined;
      return { entry: makeFire(fleet, cells, order) };
    });
  }

  resign(): Promise<WriteError | undefined> {
    return this.#match.write((game) =>
      outcomeOf(game) ? undefined : this.#end(bothCommitted(game) ? game.turns.length : 'placing'),
    );
  }

  #attend(): void {
    this.#aiming?.abort();
    const due = this.#match.closed.aborted ? undefined : dueFrom(this.#match.game, this.side);
    // A game that is opened or reloaded may be waiting for a reply already.
    if (due === 'report' || due === 'end') void this.#match.write((game) => this.#reply(game));
    if (due === 'fire' && this.#chooser) void this.#aim(this.#chooser);
  }

  #reply(game: Game): SaveRow | undefined {
    const due = dueFrom(game, this.side);
    if (due === 'end') return this.#end(null);
    const fleet = due === 'report' ? this.#fleetIn(game) : undefined;
    return fleet && { entry: makeReport(fleet) };
  }

  async #aim(chooser: ShotChooser): Promise<void> {
    const { signal } = (this.#aiming = new AbortController());
    const { fleet } = this;
    const headings = HEADINGS.filter(
      (heading) => fleet && typeof moveFleet(fleet, heading) !== 'string',
    );
    const choice = await chooser(this.#match.game, headings, signal);
    if (choice && !signal.aborted) await this.fire(choice.cells, choice.order);
  }

  #end(resignedAt: Ending['resignedAt']): SaveRow {
    const secret = this.#match.secretOf(this.side) ?? null;
    return { entry: { type: 'end', side: this.side, secret, resignedAt } };
  }

  /** The fleet after the game's turns, carried on from last time unless the game was reloaded. */
  #fleetIn(game: Game): Fleet | undefined {
    const secret = this.#match.secretOf(this.side);
    if (!secret) return undefined;
    const known = this.#known;
    const continues = known && known.game.turns.at(-1) === game.turns[known.fleet.turnsSeen - 1];
    const from = continues ? known.fleet : initialFleet(game.header, this.side, secret);
    const fleet = game.turns.slice(from.turnsSeen).reduce(applyTurn, from);
    this.#known = { fleet, game };
    return fleet;
  }
}
