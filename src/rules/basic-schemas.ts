import * as v from 'valibot';

/** Checks data from outside and gives it the type `T`. */
export type Schema<T> = v.GenericSchema<unknown, T>;

export const integerIn = (min: number, max: number): Schema<number> =>
  v.pipe(
    v.number(),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max),
  );

export const matching = (pattern: RegExp): Schema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => pattern.test(text)),
  );

export const listOf = <T>(item: Schema<T>, min: number, max: number): Schema<T[]> =>
  v.pipe(
    v.array(item),
    v.check(({ length }) => length >= min && length <= max),
  );

export const pairOf = <T>(item: Schema<T>): Schema<readonly [T, T]> =>
  listOf(item, 2, 2) as Schema<[T, T]>;

export const CountSchema = integerIn(0, Number.MAX_SAFE_INTEGER);
export const NameSchema = matching(/^.{1,40}$/u);
export const IdSchema = matching(/^[0-9a-f]{32}$/);
export const HashSchema = matching(/^[0-9a-f]{64}$/);
