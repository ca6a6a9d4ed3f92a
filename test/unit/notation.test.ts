import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCoordinate, parseCoordinate } from '../../src/rules/notation.ts';

test.each([
  ...['B7', 'b7', ' b 7 ', 'B-7', 'B07', '7B', 'Ｂ７', '2,7', '2 7', '7-b', 'B,7', 'b.7', 'B:7'],
  ...[
    '(2, 7)',
    'B7!',
    'B–7',
    '２，７',
    'B٧',
    'b\u00a07',
    'row B column 7',
    'col 7, row 2',
    '02/07',
  ],
])('%j is B7', (text) => {
  expect(parseCoordinate(text).value).toEqual({ row: 1, col: 6 });
});

test.each([
  '',
  ' ',
  'B',
  '7',
  '27',
  'BB',
  'BB7',
  'B7C',
  'B7 C8',
  'B7.5',
  '1,2,3',
  '-2,7',
  'Ж7',
  'fire',
])('%j is not a cell', (text) => {
  expect(parseCoordinate(text).error).toBe('not-a-cell');
});

test('a position off the board is still read, so that the refusal can name it', () => {
  expect(parseCoordinate('a20').value).toEqual({ row: 0, col: 19 });
  expect(parseCoordinate('Z0').value).toEqual({ row: 25, col: -1 });
});

test('every cell is read back from its name, and no text throws', () => {
  const at = fc.record({ row: fc.nat(25), col: fc.nat(25) });
  fc.assert(
    fc.property(at, fc.string({ unit: 'binary' }), (cell, text) => {
      expect(parseCoordinate(formatCoordinate(cell)).value).toEqual({ ...cell });
      expect(() => parseCoordinate(text)).not.toThrow();
    }),
    { seed: 1, numRuns: 500 },
  );
});
