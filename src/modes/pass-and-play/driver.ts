import { signal, type Signal } from '@preact/signals-core';
import { bothFleetsCommitted, nextActionOf, outcomeOf, type Game } from '../../game/game.ts';
import { otherSide, SIDES, type Pair, type Side } from '../../game/record.ts';
import { watch } from '../../lib/watch.ts';
import { LocalSeat } from '../../match/local-seat.ts';
import type { Match } from '../../match/match.ts';
import type { Layout } from '../../rules/layout.ts';
import type { Rules } from '../../rules/rules.ts';
import { setupForRules } from '../../ui/setup.ts';
import { createGame, GameDriver } from '../driver.ts';
import type { ModeServices } from '../mode-services.ts';
import type { ModeOf } from '../modes.ts';
import {
  PASS_AND_PLAY_PLAYERS,
  PASS_AND_PLAY_SETUP,
  SECOND_PLAYER_DRAFT,
  type PassPlayers,
} from './settings.ts';

/** Long enough to see a shot land before the screen changes to the other player's. */
const SWITCH_SIDES_MS = 900;

/** Resolves to the new game's id. `layout` is the first player's; the second places in the game. */
export function startPassAndPlay(
  { store }: ModeServices,
  rules: Rules,
  players: PassPlayers,
  layout: Layout,
): Promise<string> {
  const opponent = { kind: 'person' } as const;
  return createGame(store, { ...players, rules, opponent, layouts: [layout, undefined] });
}

/** Two people at one device. The view is always that of the player who has to act next. */
export class PassAndPlayGame extends GameDriver<'pass-and-play'> {
  readonly draftSetting = SECOND_PLAYER_DRAFT;

  readonly #seats: Pair<LocalSeat>;
  readonly #side: Signal<Side>;
  /** The side that last confirmed that it has the device. */
  readonly #holder = signal<Side>();

  constructor(match: Match, mode: ModeOf<'pass-and-play'>, services: ModeServices) {
    const seats = [new LocalSeat(match, 0), new LocalSeat(match, 1)] as const;
    super(match, mode, services, seats);
    this.#seats = seats;
    this.#side = signal(sideToAct(match.game) ?? 0);
    const until = this.closing.signal;
    watch(() => match.game, this.#followTurn.bind(this), until);
    // When the battle begins the device is handed over again, whoever fires first.
    watch(
      () => bothFleetsCommitted(match.game),
      () => (this.#holder.value = undefined),
      until,
    );
  }

  protected override get seat(): LocalSeat {
    return this.#seats[this.#side.value];
  }

  /**
   * Both players watch the screen, so it shows neither fleet. Where fleets move, each player must see
   * their own, and the device is handed over at every turn instead.
   */
  override get fleetHidden(): boolean {
    return !this.rules.moves;
  }

  /** Whether the game must stay covered until `confirmHandOver`. */
  get needsHandOver(): boolean {
    if (outcomeOf(this.game)) return false;
    const bothWatch = bothFleetsCommitted(this.game) && this.fleetHidden;
    return bothWatch ? this.#holder.value === undefined : this.#holder.value !== this.side;
  }

  confirmHandOver(): void {
    this.#holder.value = this.side;
  }

  async playAgain(): Promise<void> {
    const { settings, navigation } = this.services;
    const starter = otherSide(this.game.header.starter);
    await settings.update(PASS_AND_PLAY_SETUP, (last) => setupForRules(last, this.rules));
    await settings.setOnPlayersBehalf(PASS_AND_PLAY_PLAYERS, { names: this.names, starter });
    navigation.replace({ screen: 'pass', rematch: true });
  }

  #followTurn(game: Game): void {
    const switchSides = (): void => {
      this.#side.value = sideToAct(this.game) ?? this.side;
    };
    const afterShot = game.turnEntries.length > 0 && !outcomeOf(game);
    if (afterShot && sideToAct(game) !== this.side) setTimeout(switchSides, SWITCH_SIDES_MS);
    else switchSides();
  }
}

/** The side that has to place or fire. Once the game is over, the winner, if there is one. */
function sideToAct(game: Game): Side | undefined {
  const outcome = outcomeOf(game);
  if (outcome) return outcome.winner ?? undefined;
  return SIDES.find((side) => nextActionOf(game, side) === 'commit') ?? game.shooter;
}
