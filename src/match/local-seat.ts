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
import {
  attackerViewOf,
  bothFleetsCommitted,
  nextActionOf,
  outcomeOf,
  type Game,
} from '../game/game.ts';
import type { Ending, Secret, Side } from '../game/record.ts';
import { resolveTargets } from '../game/weapon-uses.ts';
import type { Result } from '../lib/result.ts';
import { watch } from '../lib/watch.ts';
import { HEADINGS, type Heading, type FleetMove } from '../rules/fleet-move.ts';
import type { Target } from '../rules/weapons.ts';
import type { Match, WriteError } from './match.ts';
import type { SaveRow } from './store.ts';

/**
 * Chooses a side's shots from the public game, and its fleet's move from the headings in which it
 * may move. `abort` aborts if the choice is no longer needed.
 */
export type ShotChooser = (
  game: Game,
  headings: readonly Heading[],
  abort: AbortSignal,
) => Promise<{ targets: readonly Target[]; fleetMove: FleetMove } | undefined>;

/**
 * The seat of a side whose secret is on this device. It answers shots, and reveals the secret at
 * the end, automatically. Its own shots come from a `ShotChooser`, or else from a person through
 * `fire`.
 */
export class LocalSeat {
  readonly side: Side;
  readonly #match: Match;
  readonly #chooser: ShotChooser | undefined;
  #cached: { readonly fleet: Fleet; readonly game: Game } | undefined;
  #choosing: AbortController | undefined;

  constructor(match: Match, side: Side, chooser?: ShotChooser) {
    this.side = side;
    this.#match = match;
    this.#chooser = chooser;
    match.closed.addEventListener('abort', () => this.#choosing?.abort());
    match.replyWith((game) => this.#reply(game));
    watch(
      () => match.game,
      (game) => {
        this.#writeWhatIsDue(game);
      },
      match.closed,
    );
  }

  get fleet(): Fleet | undefined {
    return this.#fleetIn(this.#match.game);
  }

  commit(secret: Secret): Promise<Result<void, WriteError>> {
    return this.#match.write(({ header }) => ({
      entry: commitTo(header, this.side, secret),
      secret,
    }));
  }

  /** Fires in the current turn. If another turn is written first, the shot fails as `stale`. */
  async fire(
    targets: readonly Target[],
    fleetMove: FleetMove = 'hold',
  ): Promise<Result<void, WriteError | MoveRefusal>> {
    const moved = this.fleet && fleetMove !== 'hold' ? moveFleet(this.fleet, fleetMove) : undefined;
    if (moved && !moved.ok) return moved;
    const turnsAtCall = this.#match.game.turnEntries.length;
    return this.#match.write((game) => {
      const fleet = this.#fleetIn(game);
      if (!fleet || outcomeOf(game) || game.turnEntries.length !== turnsAtCall) return undefined;
      return {
        entry: makeFire(fleet, resolveTargets(attackerViewOf(game, this.side), targets), fleetMove),
      };
    });
  }

  resign(): Promise<Result<void, WriteError>> {
    return this.#match.write((game) =>
      outcomeOf(game)
        ? undefined
        : this.#endingRow(bothFleetsCommitted(game) ? game.turnEntries.length : 'placing'),
    );
  }

  #writeWhatIsDue(game: Game): void {
    this.#choosing?.abort();
    const due = nextActionOf(game, this.side);
    // A game that is opened or reloaded may be waiting for a reply already.
    if (due === 'report' || due === 'end') void this.#match.write((game) => this.#reply(game));
    if (due === 'fire' && this.#chooser) void this.#chooseAndFire(this.#chooser);
  }

  #reply(game: Game): SaveRow | undefined {
    const due = nextActionOf(game, this.side);
    if (due === 'end') return this.#endingRow(null);
    const fleet = due === 'report' ? this.#fleetIn(game) : undefined;
    return fleet && { entry: makeReport(fleet) };
  }

  async #chooseAndFire(chooser: ShotChooser): Promise<void> {
    const { signal: abort } = (this.#choosing = new AbortController());
    // Updating the fleet takes a hash, which would delay showing the shot that was just stored.
    const fleet = this.#match.game.header.rules.moves && this.fleet;
    const headings = HEADINGS.filter((heading) => fleet && moveFleet(fleet, heading).ok);
    const choice = await chooser(this.#match.game, headings, abort);
    if (choice && !abort.aborted) await this.fire(choice.targets, choice.fleetMove);
  }

  #endingRow(resignedAt: Ending['resignedAt']): SaveRow {
    const secret = this.#match.secretOf(this.side) ?? null;
    return { entry: { type: 'end', side: this.side, secret, resignedAt } };
  }

  /** The fleet after the game's turns. Only new turns are applied, unless the game was reloaded. */
  #fleetIn(game: Game): Fleet | undefined {
    const secret = this.#match.secretOf(this.side);
    if (!secret) return undefined;
    const cached = this.#cached;
    const continues =
      cached && cached.game.turnEntries.at(-1) === game.turnEntries[cached.fleet.turnsSeen - 1];
    const from = continues ? cached.fleet : initialFleet(game.header, this.side, secret);
    const fleet = game.turnEntries.slice(from.turnsSeen).reduce(applyTurn, from);
    this.#cached = { fleet, game };
    return fleet;
  }
}
