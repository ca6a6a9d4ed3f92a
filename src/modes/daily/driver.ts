import { DEFAULT_LEVEL } from '../../computer/levels.ts';
import { LocalSeat } from '../../match/local-seat.ts';
import type { Match } from '../../match/match.ts';
import type { DailyAttempt } from '../../match/players.ts';
import type { GameStore, Summary } from '../../match/store.ts';
import { allSummaries } from '../../match/summary.ts';
import { dealDaily } from '../../missions/daily.ts';
import type { Day, LocalTime } from '../../missions/days.ts';
import { byStartTime } from '../../review/career.ts';
import { createDealtGame } from '../dealt-game.ts';
import { GameDriver } from '../driver.ts';
import type { ModeServices } from '../mode-services.ts';
import { isOpenedButNotPlayed, modeOf, type ModeOf } from '../modes.ts';

export type StoredAttempt = Summary & DailyAttempt;

/** By date, the try that counts: the earliest, but one with no shot in it only if there is no other. */
export async function countedTries(store: GameStore): Promise<Map<Day, StoredAttempt>> {
  const games = await allSummaries(store);
  const tries = games.flatMap((game) => {
    const mode = modeOf(game);
    return mode.kind === 'daily' ? { ...game, ...mode.daily } : [];
  });
  tries.sort(
    (a, b) =>
      Number(isOpenedButNotPlayed(a)) - Number(isOpenedButNotPlayed(b)) || byStartTime(a, b),
  );
  // A map keeps the last value for a key.
  return new Map(tries.reverse().map((each) => [each.day, each]));
}

/** Resolves to the id of a date's one game, which is new only if there is none. */
export async function findOrStartDaily(
  store: GameStore,
  day: Day,
  now: LocalTime,
): Promise<string> {
  const existing = (await countedTries(store)).get(day);
  if (existing) return existing.id;
  const opponent = { kind: 'computer', level: DEFAULT_LEVEL, daily: { day, begun: now } } as const;
  const id = await createDealtGame(store, dealDaily(day), opponent);
  // Another tab may have done the same meanwhile.
  const counted = (await countedTries(store)).get(day)?.id ?? id;
  if (counted !== id) await store.delete(id);
  return counted;
}

/** A date's hunt, against a fleet that answers shots and never fires. */
export class DailyGame extends GameDriver<'daily'> {
  constructor(match: Match, mode: ModeOf<'daily'>, services: ModeServices) {
    super(match, mode, services, [new LocalSeat(match, 0), new LocalSeat(match, 1)]);
  }

  /** A Daily has one try, so this leads to the other days. */
  playAgain(): Promise<void> {
    this.services.navigation.replace({ screen: 'daily' });
    return Promise.resolve();
  }
}
