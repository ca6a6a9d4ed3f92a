// Reads what a player types into Target.
import { err, ok, type Result } from '../../../../lib/result.ts';
import { cellAt, isOnBoard, MAX_BOARD_SIDE } from '../../../../rules/board.ts';
import type { Board, Cell, Coordinate } from '../../../../rules/board.ts';
import { HEADINGS, STEPS, type Heading } from '../../../../rules/fleet-move.ts';
import { findAmbiguousRow, makeCoordinate, parseCoordinate } from '../../../../rules/notation.ts';
import { parseLine, rowName } from '../../../../rules/notation.ts';
import type { Rules } from '../../../../rules/rules.ts';
import { isLine, type WeaponId } from '../../../../rules/weapons.ts';
import { sentences } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { weaponLabel } from '../../../text/weapons.ts';

export interface TypedTarget {
  /** The weapon that was named, or else the chosen one. A shell has none. */
  readonly weapon: WeaponId | undefined;
  readonly cell: Cell;
  /** Set if the text gave a line's direction. */
  readonly heading: Heading | undefined;
}

/** Chinese and Japanese words may be one character long, and need no space before a Latin letter. */
const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]`;
const WORD = new RegExp(String.raw`${CJK}+|(?:(?!${CJK})[\p{L}\p{M}]){2,}`, 'gu');

/** Without case and accents, and with both Turkish forms of i as one. */
const plainForm = (word: string): string =>
  word
    .toUpperCase()
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '');

const wordsIn = (text: string): string[] =>
  (text.normalize('NFKC').match(WORD) ?? []).map(plainForm);

/** The words that each mean a label: its own, and all of them run together. */
const spellingsOf = (label: string): string[] => [...wordsIn(label), wordsIn(label).join('')];

/**
 * Where the rules have weapons, the text may name one or the shell, which takes the place of `chosen`,
 * and a direction. An error is for the player to read.
 */
export function parseTarget(
  { board, weapons }: Rules,
  typed: string,
  chosen: WeaponId | undefined,
): Result<TypedTarget, string> {
  /** What takes the place of each word that has been understood. */
  const replacements = new Map<string, string>();
  const mentions = (label: string, replacement = ' '): boolean => {
    const words = wordsIn(typed).filter((word) => spellingsOf(label).includes(word));
    for (const word of words) replacements.set(word, replacement);
    return words.length > 0;
  };
  const named = weapons?.kinds.find((kind) => mentions(weaponLabel(kind)));
  const weapon = named ?? (mentions(t('weapon.shell')) ? undefined : chosen);
  const takesLine = weapon !== undefined && isLine(weapon);
  const heading = takesLine ? HEADINGS.find((each) => mentions(t(`typed.${each}`))) : undefined;
  mentions(t('typed.ignored'));
  mentions(t('typed.row'), ' row ');
  mentions(t('typed.column'), ' col ');
  const rest = typed
    .normalize('NFKC')
    .replace(WORD, (word) => replacements.get(plainForm(word)) ?? word);

  const ambiguous = findAmbiguousRow(board, rest);
  if (ambiguous) return err(sentences(t('refusal.twoRows', ambiguous), explainRowNumbers(board)));

  const line = takesLine ? parseLine(rest).value : undefined;
  const at = line?.from ?? parseCoordinate(rest).value;
  const isAcrossLine = line && heading && isAlongRow(line.heading) !== isAlongRow(heading);
  if (!at || isAcrossLine) {
    if (takesLine) return err(t('refusal.notALine'));
    if (/(?!\p{sc=Latin})\p{L}/u.test(rest)) return err(explainRowNumbers(board));
    return err(sentences(explainNotACell(board), weapons && t('refusal.weaponExample')));
  }
  if (!isOnBoard(board, at)) return err(explainOffBoard(board, at));
  return ok({ weapon, cell: cellAt(board, at), heading: heading ?? line?.heading });
}

const isAlongRow = (heading: Heading): boolean => STEPS[heading].row === 0;

export function explainOffBoard({ rows, cols }: Board, at: Coordinate): string {
  const hasLetter = at.row >= 0 && at.row < MAX_BOARD_SIDE;
  const cell = hasLetter ? makeCoordinate(at) : `${at.row + 1},${at.col + 1}`;
  return t('refusal.offBoard', { cell, lastRow: rowName(rows - 1), cols });
}

/** The example is B7, or the nearest cell that the board has. */
export function explainNotACell({ rows, cols }: Board): string {
  const example = makeCoordinate({ row: Math.min(1, rows - 1), col: Math.min(6, cols - 1) });
  return t('refusal.notACell', { example });
}

/** For a keyboard with no Latin letters. */
const explainRowNumbers = ({ rows, cols }: Board): string =>
  t('refusal.otherLetters', { example: `${Math.min(2, rows)},${Math.min(7, cols)}` });
