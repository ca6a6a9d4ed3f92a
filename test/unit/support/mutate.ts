// Generators of input that is almost valid, since a parser refuses random input at its first check.
import fc from 'fast-check';

/** The items with a few runs of them replaced, by new items or by a run from elsewhere in them. */
export function mutated(items, item) {
  const place = fc.nat(items.length);
  const copied = fc.tuple(place, fc.nat(40)).map(([at, count]) => items.slice(at, at + count));
  const edit = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(place, fc.constant(1), fc.tuple(item)) },
    fc.tuple(place, fc.nat(8), fc.oneof(fc.array(item), copied)),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((all, [at, count, added]) => all.toSpliced(at, count, ...added), items),
    );
}

const character = fc.oneof(
  fc.string({ minLength: 1, maxLength: 1 }),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
);

export const mutatedText = (text) => mutated([...text], character).map((all) => all.join(''));

export const mutatedBytes = (bytes) =>
  mutated([...bytes], fc.nat(255)).map((all) => Uint8Array.from(all));

const pathsIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [
        [key],
        ...pathsIn(value[key]).map((rest) => [key, ...rest]),
      ])
    : [];

/** JSON text of the value with one part of it replaced. */
export const mutatedJson = (value) =>
  fc
    .tuple(fc.constantFrom(...pathsIn(value)), fc.oneof(fc.nat(30), fc.double(), fc.jsonValue()))
    .map(([path, replacement]) => {
      const copy = structuredClone(value);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = replacement;
      return JSON.stringify(copy);
    });
