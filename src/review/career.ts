// Computes the player's career from their finished games: the stars earned in the campaign's
// missions, the results of the Dailies (a Daily is the puzzle for one date), the number of wins,
// and the rank that these earn. A "try" is one attempt at a mission or a Daily.
import * as v from 'valibot';
import { total } from '../computer/vector.ts';
import { MISSIONS, missionNumbered, type CampaignMission } from '../missions/campaign.ts';
import { MAX_STARS, starsForWin } from '../missions/mission.ts';
import { traitsOf } from '../modes/modes.ts';
import { CountSchema, DailyAttemptSchema, IdSchema } from '../rules/basic-schemas.ts';
import type { GameFacts } from './facts.ts';

/** Raise this when `careerOf` would give another result, so that a cached career is recomputed. */
const VERSION = 1;

export const CareerSchema = v.object({
  version: v.literal(VERSION),
  /** By mission, the most stars earned. `null` if no try has ended. */
  stars: v.array(v.nullable(CountSchema)),
  /** For each date, the try that was begun first. It is not `completed` if the player gave up. */
  dailies: v.array(
    v.object({
      ...DailyAttemptSchema.entries,
      id: IdSchema,
      shots: CountSchema,
      completed: v.boolean(),
    }),
  ),
  wins: CountSchema,
});

export type Career = v.InferOutput<typeof CareerSchema>;
export type DailyResult = Career['dailies'][number];

/** The points that each rank needs. A star, a completed Daily and a win are one point each. */
const RANKS = [
  { id: 'recruit', minPoints: 0 },
  { id: 'deckhand', minPoints: 3 },
  { id: 'lookout', minPoints: 10 },
  { id: 'gunner', minPoints: 20 },
  { id: 'boatswain', minPoints: 35 },
  { id: 'navigator', minPoints: 55 },
  { id: 'lieutenant', minPoints: 80 },
  { id: 'commander', minPoints: 120 },
  { id: 'commodore', minPoints: 200 },
  { id: 'seaLord', minPoints: 365 },
] as const;

export interface Rank {
  readonly id: (typeof RANKS)[number]['id'];
  /** The rank's position in `RANKS`, from 0 for the lowest. */
  readonly position: number;
  readonly points: number;
  readonly next: (typeof RANKS)[number] | undefined;
}

export function starsOf(game: GameFacts): number {
  const mission = missionNumbered(game.mission ?? 0);
  return mission && game.result === 'won' ? starsForWin(mission.goals, game) : 0;
}

/** Sorts tries at a Daily by when they were begun, the earliest first. Only the earliest counts. */
export const byStartTime = (
  a: Pick<DailyResult, 'id' | 'begun'>,
  b: Pick<DailyResult, 'id' | 'begun'>,
): number => a.begun.time - b.begun.time || (a.id < b.id ? -1 : 1);

export function careerOf(games: readonly GameFacts[]): Career {
  const stars = MISSIONS.map(({ number }) => {
    const tries = games.filter(({ mission }) => mission === number);
    return tries.length ? tries.reduce((most, game) => Math.max(most, starsOf(game)), 0) : null;
  });
  const dailyTries = games.flatMap(({ id, daily, shots, result }) =>
    daily ? { ...daily, id, shots, completed: result === 'won' } : [],
  );
  // A map keeps the last value for a key, so reversing the order keeps each day's earliest try.
  const byDay = new Map(
    dailyTries
      .sort(byStartTime)
      .reverse()
      .map((each) => [each.day, each]),
  );
  const wins = games.filter(
    ({ mode, result }) => result === 'won' && traitsOf(mode).countsInTotals,
  );
  return { version: VERSION, stars, dailies: [...byDay.values()], wins: wins.length };
}

export const totalStars = ({ stars }: Career): number => total(stars.map((each) => each ?? 0));

export const completedDailies = ({ dailies }: Career): DailyResult[] =>
  dailies.filter(({ completed }) => completed);

export function rankOf(career: Career): Rank {
  const points = totalStars(career) + completedDailies(career).length + career.wins;
  const position = RANKS.findLastIndex(({ minPoints }) => minPoints <= points);
  return { id: (RANKS[position] ?? RANKS[0]).id, position, points, next: RANKS[position + 1] };
}

/** The most stars earned in a mission, or `null` if no try at it has ended. */
export const bestStarsInMission = ({ stars }: Career, number: number): number | null =>
  stars[number - 1] ?? null;

/** Whether a mission is unlocked. A try at the previous mission unlocks it, even if it is lost. */
export const isUnlocked = (career: Career, number: number): boolean =>
  number === 1 ||
  bestStarsInMission(career, number - 1) !== null ||
  bestStarsInMission(career, number) !== null;

/**
 * The mission to suggest: the first that the player has not won, skipping any that they tried and
 * then moved on from. If there is none, it is the first in which more stars can be earned.
 */
export function nextMission(career: Career): CampaignMission | undefined {
  const hasMovedOnFrom = (number: number): boolean =>
    bestStarsInMission(career, number) !== null && bestStarsInMission(career, number + 1) !== null;
  return (
    MISSIONS.find(({ number }) => !bestStarsInMission(career, number) && !hasMovedOnFrom(number)) ??
    MISSIONS.find(({ number }) => bestStarsInMission(career, number) !== MAX_STARS)
  );
}
