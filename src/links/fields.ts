// How the values in a link are written as bits. Reading throws if the bits run out or make no sense.
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { BitInputStream, BitOutputStream } from '@thi.ng/bitstream';
import * as v from 'valibot';
import { NameSchema } from '../rules/basic-schemas.ts';
import { cellAt, cellCount, coordinateOf } from '../rules/board.ts';
import { hasOnlyLegalPlacements, type Layout } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';

export interface Field<T> {
  write(bits: BitOutputStream, value: T): void;
  read(bits: BitInputStream): T;
}

const bitsFor = (max: number): number => Math.ceil(Math.log2(max + 1));

/** A whole number from 0 to `max`. */
export const upTo = (max: number): Field<number> => ({
  write: (bits, value) => bits.write(value, bitsFor(max)),
  read: (bits) => v.parse(v.pipe(v.number(), v.maxValue(max)), bits.read(bitsFor(max))),
});

export const oneOf = <const T>(values: readonly T[]): Field<T> => ({
  write: (bits, value) => {
    upTo(values.length - 1).write(bits, values.indexOf(value));
  },
  read: (bits) => values[upTo(values.length - 1).read(bits)] as T,
});

export const FLAG = oneOf([false, true]);

export const list = <T>(item: Field<T>, max: number): Field<readonly T[]> => ({
  write: (bits, values) => {
    upTo(max).write(bits, values.length);
    for (const value of values) item.write(bits, value);
  },
  read: (bits) => Array.from({ length: upTo(max).read(bits) }, () => item.read(bits)),
});

export const nullable = <T>(field: Field<T>): Field<T | null> => ({
  write: (bits, value) => {
    FLAG.write(bits, value !== null);
    if (value !== null) field.write(bits, value);
  },
  read: (bits) => (FLAG.read(bits) ? field.read(bits) : null),
});

export const pair = <T>(first: Field<T>, second = first): Field<readonly [T, T]> => ({
  write: (bits, values) => {
    first.write(bits, values[0]);
    second.write(bits, values[1]);
  },
  read: (bits) => [first.read(bits), second.read(bits)],
});

/** The fields are written in the order in which they are listed. */
export function record<T extends object>(fields: { [Key in keyof T]: Field<T[Key]> }): Field<T> {
  const keys = Object.keys(fields) as (keyof T)[];
  return {
    write: (bits, value) => {
      for (const key of keys) fields[key].write(bits, value[key]);
    },
    read: (bits) => Object.fromEntries(keys.map((key) => [key, fields[key].read(bits)])) as T,
  };
}

/** A value that is written as another. */
export const converted = <T, Written>(
  field: Field<Written>,
  to: (value: T) => Written,
  from: (written: Written) => T,
): Field<T> => ({
  write: (bits, value) => {
    field.write(bits, to(value));
  },
  read: (bits) => from(field.read(bits)),
});

export const hex = (bytes: number): Field<string> => ({
  write: (bits, value) => {
    bits.writeWords(hexToBytes(value));
  },
  read: (bits) => bytesToHex(Uint8Array.from(bits.readWords(bytes))),
});

export const text = (maxBytes: number): Field<string> =>
  converted(
    list(upTo(255), maxBytes),
    (value) => [...utf8ToBytes(value)],
    (bytes) => new TextDecoder().decode(Uint8Array.from(bytes)),
  );

export const NAME: Field<string> = converted(text(255), String, (name) =>
  v.parse(NameSchema, name),
);

export function layoutField(rules: Rules): Field<Layout> {
  const { board, fleet } = rules;
  const place = record({ cell: upTo(cellCount(board) - 1), rotation: oneOf([0, 1, 2, 3]) });
  return {
    write: (bits, layout) => {
      for (const [ship, placement] of layout.entries()) {
        place.write(bits, { cell: cellAt(board, placement), rotation: placement.rotation });
        if (fleet[ship]?.dives) FLAG.write(bits, placement.submerged ?? false);
      }
    },
    read: (bits) => {
      const layout = fleet.map(({ dives }) => {
        const { cell, rotation } = place.read(bits);
        const submerged = dives && FLAG.read(bits);
        return { ...coordinateOf(board, cell), rotation, ...(submerged && { submerged }) };
      });
      if (!hasOnlyLegalPlacements(rules, layout))
        throw new RangeError('The ships cannot lie there');
      return layout;
    },
  };
}
