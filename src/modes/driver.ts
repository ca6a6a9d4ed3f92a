// What all modes share. A mode's driver creates its games, fills their seats and decides what Play
// Again does. It uses no DOM and no text.
import type { Hint } from '../computer/admiral/assess.ts';
import { shooterViewOf } from '../computer/shooter-view.ts';
import { commitTo } from '../fleet/commitment.ts';
import {
  applyTurn,
  initialFleet,
  moveFleet,
  type Fleet,
  type MoveRefusal,
} from '../fleet/fleet.ts';
import type { ShipState } from '../fleet/ship-state.ts';
import type { Game } from '../game/game.ts';
import { recordFormatOf, SIDES, type Header, type Pair, type Side } from '../game/record.ts';
import { ok, type Result } from '../lib/result.ts';
import type { LocalSeat } from '../match/local-seat.ts';
import { Match, type WriteError } from '../match/match.ts';
import type { Player } from '../match/players.ts';
import { randomHex } from '../match/secure-random.ts';
import type { GameStore, LoadError, Save, SaveRow } from '../match/store.ts';
import { factsOf, type GameFacts } from '../review/facts.ts';
import type { FleetMove } from '../rules/fleet-move.ts';
import { hasOnlyLegalPlacements, type Layout } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import type { Target } from '../rules/weapons.ts';
import type { GameView, OpenGame } from '../ui/game-view.ts';
import type { KeyWithoutPlaceholders } from '../ui/text/messages.ts';
import type { ModeServices } from './mode-services.ts';
import { traitsOf, type ModeKind, type ModeOf, type ModeTraits } from './modes.ts';

/** What a mode's index.ts exports as `open`. It takes over a match that has no seats yet. */
export type OpenMode<Kind extends ModeKind> = (
  match: Match,
  mode: ModeOf<Kind>,
  services: ModeServices,
) => OpenGame<GameDriver> | Promise<OpenGame<GameDriver>>;

export interface NewGameOptions {
  readonly id?: string;
  readonly rules: Rules;
  readonly names: Pair<string>;
  readonly starter?: Side;
  /** Who plays side 1. Side 0 is the person at this device. */
  readonly opponent: Player;
  /** A side with no layout places its fleet once the game is open. */
  readonly layouts: Pair<Layout | undefined>;
}

export const newGameId = (): string => randomHex(16);
const newSalt = (): string => randomHex(32);

/** Stores a game whose two sides are both on this device, and resolves to its id. */
export async function createGame(store: GameStore, options: NewGameOptions): Promise<string> {
  const { header, players, rows } = newSave(options);
  await Match.create(store, header, players, rows);
  return header.id;
}

export function newSave(options: NewGameOptions): Save {
  const { id = newGameId(), rules, names, starter = 0, opponent, layouts } = options;
  const header: Header = { format: recordFormatOf(rules), id, rules, names, starter };
  const commitments = SIDES.flatMap((side): SaveRow[] => {
    const layout = layouts[side];
    if (!layout) return [];
    const secret = { layout, salt: newSalt() };
    return [{ entry: commitTo(header, side, secret), secret }];
  });
  return { header, players: [{ kind: 'person' }, opponent], rows: commitments };
}

/** Gives the screens their view of a match. `GameView` describes each member. */
export abstract class GameDriver<Kind extends ModeKind = ModeKind> implements GameView {
  readonly id: string;
  readonly mode: ModeOf<Kind>;
  readonly traits: ModeTraits;
  readonly rules: Rules;

  protected readonly match: Match;
  protected readonly services: ModeServices;
  /** The seats on this device. The first is the player's, unless `seat` is overridden. */
  protected readonly seats: readonly [LocalSeat, ...LocalSeat[]];
  protected readonly closing = new AbortController();

  constructor(
    match: Match,
    mode: ModeOf<Kind>,
    services: ModeServices,
    seats: GameDriver['seats'],
  ) {
    this.id = match.id;
    this.mode = mode;
    this.traits = traitsOf(mode.kind);
    this.rules = match.game.header.rules;

    this.match = match;
    this.services = services;
    this.seats = seats;
  }

  protected get seat(): LocalSeat {
    return this.seats[0];
  }

  get names(): Pair<string> {
    return this.game.header.names;
  }

  get game(): Game {
    return this.match.game;
  }

  get side(): Side {
    return this.seat.side;
  }

  get fleet(): Fleet | undefined {
    return this.seat.fleet;
  }

  get fleetHidden(): boolean {
    return false;
  }

  get pauseMessage(): KeyWithoutPlaceholders | undefined {
    return undefined;
  }

  get loadError(): LoadError | undefined {
    return this.match.loadError;
  }

  get hintsUsed(): number {
    return this.match.hints;
  }

  get facts(): GameFacts {
    return factsOf(this.game, this.match.players, this.hintsUsed);
  }

  get awaitingRematch(): boolean {
    return false;
  }

  get proposedRules(): Rules | undefined {
    return undefined;
  }

  revealedShips(side: Side): readonly ShipState[] {
    const { header, endings, turnEntries } = this.game;
    const secret = endings[side]?.secret;
    if (!secret || !hasOnlyLegalPlacements(this.rules, secret.layout)) return [];
    return turnEntries.reduce(applyTurn, initialFleet(header, side, secret)).shipStates;
  }

  fleetAfter(fleetMove: FleetMove): Result<Fleet, MoveRefusal> | undefined {
    const { fleet } = this;
    return fleet && (fleetMove === 'hold' ? ok(fleet) : moveFleet(fleet, fleetMove));
  }

  keepOpenUntil(until: AbortSignal): void {
    if (until.aborted) this.close();
    else until.addEventListener('abort', this.close.bind(this));
  }

  async place(layout: Layout): Promise<void> {
    await this.seat.commit({ layout, salt: newSalt() });
  }

  fire(
    targets: readonly Target[],
    fleetMove: FleetMove,
  ): Promise<Result<void, WriteError | MoveRefusal>> {
    return this.seat.fire(targets, fleetMove);
  }

  async hint(): Promise<Hint | undefined> {
    if (!this.traits.hints) return undefined;
    const view = shooterViewOf(this.game, this.side);
    const hint = await this.services.computer.ask('hint', { view }, this.closing.signal);
    if (hint) await this.match.recordHint();
    return hint;
  }

  async resign(side: Side): Promise<void> {
    await this.seats.find((seat) => seat.side === side)?.resign();
    await this.match.settled();
  }

  abstract playAgain(): Promise<void>;

  close(): void {
    this.closing.abort();
    // A shot that is being stored still gets its answer, and a finished game both of its endings.
    void this.match.settled().then(() => {
      this.match.close();
    });
  }
}
