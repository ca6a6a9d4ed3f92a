import { audit } from '../fleet/audit.ts';
import { applyTurn, initialFleet, moveFleet } from '../fleet/fleet.ts';
import { otherSide } from '../game/record.ts';
import { randomHex } from '../match/secure-random.ts';
import type { LocalSeat } from '../match/local-seat.ts';
import type { Match } from '../match/match.ts';
import { isLegalDraft, type Layout } from '../rules/layout.ts';
import type { Play } from '../ui/services.ts';

/** A match as the person in one seat may see and touch it. It closes the match when it is closed. */
export class SeatedPlay implements Play {
  readonly shared: boolean = false;

  protected seat: LocalSeat;
  protected readonly match: Match;
  protected readonly closing = new AbortController();

  constructor(match: Match, seat: LocalSeat) {
    this.match = match;
    this.seat = seat;
  }

  get side(): Play['side'] {
    return this.seat.side;
  }

  get game(): Play['game'] {
    return this.match.game;
  }

  get players(): Play['players'] {
    return this.match.players;
  }

  get fleet(): Play['fleet'] {
    return this.seat.fleet;
  }

  get lost(): Play['lost'] {
    return this.match.lost;
  }

  get hints(): number {
    return this.match.hints;
  }

  get verdict(): Play['verdict'] {
    return audit(this.game, otherSide(this.side));
  }

  async place(layout: Layout): Promise<void> {
    askToKeepStorage();
    await this.seat.commit({ layout, salt: randomHex(32) });
  }

  fleetAfter: Play['fleetAfter'] = (order) =>
    this.fleet && (order === 'hold' ? this.fleet : moveFleet(this.fleet, order));

  revealed: Play['revealed'] = (side) => {
    const { header, endings, turns } = this.game;
    const secret = endings[side]?.secret;
    if (!secret || !isLegalDraft(header.rules, secret.layout)) return [];
    return turns.reduce(applyTurn, initialFleet(header, side, secret)).shipStates;
  };

  fire: Play['fire'] = (cells, order) => this.seat.fire(cells, order);

  async resign(side: Play['side']): Promise<void> {
    await this.seatOf(side)?.resign();
    await this.match.settled();
  }

  protected seatOf(side: Play['side']): LocalSeat | undefined {
    return side === this.side ? this.seat : undefined;
  }

  watch(watcher: () => void): void {
    this.match.watch(watcher, this.closing.signal);
  }

  close(): void {
    this.closing.abort();
    // A shot in flight still gets its answer, and a finished game both of its endings.
    void this.match.settled().then(() => {
      this.match.close();
    });
  }
}

/** Asked when there is first a game to keep, since some browsers put the question to the player. */
export function askToKeepStorage(): void {
  // Plain http has no `navigator.storage`.
  (navigator as Partial<Navigator>).storage?.persist().catch(() => undefined);
}
