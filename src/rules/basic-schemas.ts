import * as v from 'valibot';
import type { UnknownId } from './ids.ts';

/** Checks data from outside and gives it the type `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

export const integerIn = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const matching = (pattern: RegExp): Schema<string> => v.pipe(v.string(), v.regex(pattern));

export const listOf = <T>(item: Schema<T>, min: number, max: number): Schema<T[]> =>
  v.pipe(v.array(item), v.minLength(min), v.maxLength(max));

export const pairOf = <T>(item: Schema<T>): Schema<readonly [T, T]> => v.strictTuple([item, item]);

export const CountSchema = integerIn(0, Number.MAX_SAFE_INTEGER);
/** In code points. */
export const MAX_NAME_LENGTH = 40;
export const NameSchema = matching(new RegExp(`^.{1,${MAX_NAME_LENGTH}}$`, 'u'));
export const IdSchema = matching(/^[0-9a-f]{32}$/);
export const HashSchema = matching(/^[0-9a-f]{64}$/);

/** The id of a rule set or a ship. Any name passes, since a later version may have more of both. */
export const StoredIdSchema = NameSchema as Schema<UnknownId>;

/** Dates up to the year 9999, and clocks within a day of UTC. */
export const DailyAttemptSchema = v.object({
  day: integerIn(0, 2_932_896),
  begun: v.object({ time: CountSchema, utcOffset: integerIn(-1440, 1440) }),
});
