import { bothCommitted, dueFrom, outcomeOf } from '../game/game.ts';
import { SIDES, type Pair, type Side } from '../game/record.ts';
import type { LocalSeat } from '../match/local-seat.ts';
import type { Match } from '../match/match.ts';
import { SeatedPlay } from './play.ts';

/** Long enough to see a shot land before the boards change hands. */
const HAND_OVER_MS = 900;

/** Two people at one device. It is always the play of whoever has to act next. */
export class SharedPlay extends SeatedPlay {
  override readonly shared = true;

  readonly #seats: Pair<LocalSeat>;

  constructor(match: Match, seats: Pair<LocalSeat>) {
    super(match, seats[0]);
    this.#seats = seats;
    this.seat = seats[this.#next];
  }

  override watch(watcher: () => void): void {
    const handOver = (): void => {
      if (this.closing.signal.aborted) return;
      this.seat = this.#seats[this.#next];
      watcher();
    };
    super.watch(() => {
      const afterShot =
        bothCommitted(this.game) && this.game.turns.length > 0 && !outcomeOf(this.game);
      if (afterShot && this.#next !== this.side) {
        setTimeout(handOver, HAND_OVER_MS);
        watcher();
      } else handOver();
    });
  }

  protected override seatOf(side: Side): LocalSeat {
    return this.#seats[side];
  }

  get #next(): Side {
    const { game } = this;
    const outcome = outcomeOf(game);
    if (outcome) return outcome.winner ?? this.side;
    return SIDES.find((side) => dueFrom(game, side) === 'commit') ?? game.shooter;
  }
}
