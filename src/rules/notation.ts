import { err, ok, type Result } from '../lib/result.ts';
import { coordinateOf, type Board, type Cell, type Coordinate } from './board.ts';
import { HEADINGS, OFFSET_BY_HEADING, type Heading } from './fleet-move.ts';

const LETTER_A = 65;

/** Cyrillic, Greek and Turkish capitals that look the same as the Latin ones below them. */
const LOOK_ALIKES = 'АВСЕНІЈКМОРЅТХУ' + 'ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ' + 'İ';
const LATIN = 'ABCEHIJKMOPSTXY' + 'ABEZHIKMNOPTYX' + 'I';

/** What else a Cyrillic look-alike may mean: В is the third row of a Russian board, and the others sound so. */
const OTHER_MEANINGS: Partial<Record<string, string>> = { В: 'C', Н: 'N', Р: 'R', С: 'S', У: 'U' };

export const rowName = (row: number): string => String.fromCharCode(LETTER_A + row);

export const formatCoordinate = ({ row, col }: Coordinate): string => `${rowName(row)}${col + 1}`;

export const cellName = (board: Board, cell: Cell): string =>
  formatCoordinate(coordinateOf(board, cell));

/**
 * Reads any spelling of a cell that has only one meaning: a letter and a number in either order, or
 * a row number and then a column number. The result may lie off the board.
 */
export function parseCoordinate(text: string): Result<Coordinate, 'not-a-cell'> {
  const plain = text
    .normalize('NFKC')
    .toUpperCase()
    // The capital of a dotted i that was typed as two characters.
    .replace('I\u0307', 'I')
    .replace(/[^ -~]/g, (letter) => LATIN[LOOK_ALIKES.indexOf(letter)] ?? letter)
    .replace(/\p{Nd}/gu, westernDigit);
  const parts = plain.replace(/\b(?:ROW|COL(?:UMN)?)/g, ' ').match(/\p{L}+|\d+/gu);
  if (parts?.length !== 2 || /^\s*[-−]\d/.test(plain)) return err('not-a-cell');

  const [first = '', second = ''] = /COL.*ROW/.test(plain) ? parts.toReversed() : parts;
  const [row, col] = /^\d/.test(second) ? [first, second] : [second, first];
  if (!/^\d{1,4}$/.test(col) || !/^(?:[A-Z]|\d{1,4})$/.test(row)) return err('not-a-cell');
  return ok({
    row: /^\d/.test(row) ? Number(row) - 1 : row.charCodeAt(0) - LETTER_A,
    col: Number(col) - 1,
  });
}

/** A lone letter in the text that could mean either of two rows of the board, and those rows' names. */
export function findAmbiguousRow(
  { rows }: Board,
  text: string,
): { letter: string; first: string; second: string } | undefined {
  const readings = (text.toUpperCase().match(/(?<!\p{L})\p{L}(?!\p{L})/gu) ?? []).flatMap(
    (letter) => {
      const [first, second] = [LATIN[LOOK_ALIKES.indexOf(letter)], OTHER_MEANINGS[letter]];
      return first && second ? { letter, first, second } : [];
    },
  );
  return readings.find(
    ({ first, second }) => first <= rowName(rows - 1) && second <= rowName(rows - 1),
  );
}

/**
 * Unicode keeps each script's digits in a run from 0 to 9, so a digit's offset in it is its value.
 */
function westernDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let value = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(code - value - 1))) value++;
  return String(value % 10);
}

/**
 * Reads a row or a column and the end from which to run along it: `B` for a row from the left, `7` for
 * a column from the top, or two cells in one line, as in `J7-A7`. The start may lie off the board.
 */
export function parseLine(
  text: string,
): Result<{ from: Coordinate; heading: Heading }, 'not-a-line'> {
  const [, first = '', second = ''] =
    /^\W*(\p{L}\W*\p{Nd}+)\P{L}*(\p{L}\W*\p{Nd}+)\W*$/u.exec(text.replace(/ to /i, ' ')) ?? [];
  const [from, to] = [first, second].map((end) => parseCoordinate(end).value);
  if (from && to) {
    const step = { row: Math.sign(to.row - from.row), col: Math.sign(to.col - from.col) };
    const heading = HEADINGS.find(
      (each) =>
        OFFSET_BY_HEADING[each].row === step.row && OFFSET_BY_HEADING[each].col === step.col,
    );
    return heading ? ok({ from, heading }) : err('not-a-line');
  }
  const isRow = /row/i.test(text) || !/\p{Nd}/u.test(text);
  const start = parseCoordinate(isRow ? `${text} 1` : `A ${text}`).value;
  return start ? ok({ from: start, heading: isRow ? 'E' : 'S' }) : err('not-a-line');
}
