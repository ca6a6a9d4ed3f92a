// What the finished games add up to: the campaign's stars, the Dailies, the wins and the rank.
import * as v from 'valibot';
import { total } from '../computer/vector.ts';
import { MISSIONS, missionNumbered, type CampaignMission } from '../missions/campaign.ts';
import { MAX_STARS, starsForWin } from '../missions/mission.ts';
import { traitsOf } from '../modes/modes.ts';
import { CountSchema, DailyTrySchema, IdSchema } from '../rules/basic-schemas.ts';
import type { GameFacts } from './facts.ts';

/** Raise it when `careerOf` would give another result, so that a cached career is worked out again. */
const VERSION = 1;

export const CareerSchema = v.object({
  version: v.literal(VERSION),
  /** By mission, the most stars earned. `null` if no try has ended. */
  stars: v.array(v.nullable(CountSchema)),
  /** For each date, the try that counts. One that was given up is not `completed`. */
  dailies: v.array(
    v.object({
      ...DailyTrySchema.entries,
      id: IdSchema,
      shots: CountSchema,
      completed: v.boolean(),
    }),
  ),
  wins: CountSchema,
});

export type Career = v.InferOutput<typeof CareerSchema>;
export type DailyResult = Career['dailies'][number];

/** The points that each rank needs. A star, a Daily and a win are one point each. */
const RANKS = [
  { id: 'recruit', from: 0 },
  { id: 'deckhand', from: 3 },
  { id: 'lookout', from: 10 },
  { id: 'gunner', from: 20 },
  { id: 'boatswain', from: 35 },
  { id: 'navigator', from: 55 },
  { id: 'lieutenant', from: 80 },
  { id: 'commander', from: 120 },
  { id: 'commodore', from: 200 },
  { id: 'seaLord', from: 365 },
] as const;

export interface Rank {
  readonly id: (typeof RANKS)[number]['id'];
  /** From 0 for the lowest. */
  readonly grade: number;
  readonly points: number;
  readonly next: (typeof RANKS)[number] | undefined;
}

export function starsOf(game: GameFacts): number {
  const mission = missionNumbered(game.mission ?? 0);
  return mission && game.result === 'won' ? starsForWin(mission.goals, game) : 0;
}

/** Orders the tries at one Daily, the one that counts first. */
export const byBeginning = (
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
  // A map keeps the last value for a key.
  const byDay = new Map(
    dailyTries
      .sort(byBeginning)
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
  const grade = RANKS.findLastIndex(({ from }) => from <= points);
  return { id: (RANKS[grade] ?? RANKS[0]).id, grade, points, next: RANKS[grade + 1] };
}

/** The most stars earned in a mission, or `null` if no try at it has ended. */
export const starsIn = ({ stars }: Career, number: number): number | null =>
  stars[number - 1] ?? null;

/** A mission opens once a try at the one before has ended, even in a loss. */
export const isOpen = (career: Career, number: number): boolean =>
  number === 1 || starsIn(career, number - 1) !== null || starsIn(career, number) !== null;

/** The first mission that is neither won nor left behind, or else the first that has stars to earn. */
export function nextMission(career: Career): CampaignMission | undefined {
  const isLeftBehind = (number: number): boolean =>
    starsIn(career, number) !== null && starsIn(career, number + 1) !== null;
  return (
    MISSIONS.find(({ number }) => !starsIn(career, number) && !isLeftBehind(number)) ??
    MISSIONS.find(({ number }) => starsIn(career, number) !== MAX_STARS)
  );
}
