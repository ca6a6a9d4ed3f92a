// Parses what a player types into the Target field, such as `B7`, `sonar E5` or `torpedo B west`.
import { err, ok, type Result } from '../../../../lib/result.ts';
import { cellAt, isOnBoard, MAX_BOARD_SIDE } from '../../../../rules/board.ts';
import type { Board, Cell, Coordinate } from '../../../../rules/board.ts';
import { HEADINGS, OFFSET_BY_HEADING, type Heading } from '../../../../rules/fleet-move.ts';
import { findAmbiguousRow, formatCoordinate, parseCoordinate } from '../../../../rules/notation.ts';
import { parseLine, rowName } from '../../../../rules/notation.ts';
import type { Rules } from '../../../../rules/rules.ts';
import { isLine, type WeaponId } from '../../../../rules/weapons.ts';
import { sentences } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { weaponLabel } from '../../../text/weapons.ts';

export interface TypedTarget {
  /**
   * The special weapon that the text names, or else the one already chosen. `undefined` for a
   * shell, which is the ordinary shot.
   */
  readonly weapon: WeaponId | undefined;
  readonly cell: Cell;
  /** Set if the text gave a direction for a weapon that runs along a row or column (a line). */
  readonly heading: Heading | undefined;
}

/** Chinese and Japanese words may be one character long, and need no space before a Latin letter. */
const CJK = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]`;
/** A word. Outside CJK it needs two letters, because a single letter names a row. */
const WORD = new RegExp(String.raw`${CJK}+|(?:(?!${CJK})[\p{L}\p{M}]){2,}`, 'gu');

/**
 * A word in capitals and without accents, so that Turkish dotted and dotless i also compare equal.
 */
const normaliseWord = (word: string): string =>
  word
    .toUpperCase()
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '');

const wordsIn = (text: string): string[] =>
  (text.normalize('NFKC').match(WORD) ?? []).map(normaliseWord);

/** The words that a player may type for a label: `Air strike` gives AIR, STRIKE and AIRSTRIKE. */
const spellingsOf = (label: string): string[] => [...wordsIn(label), wordsIn(label).join('')];

/**
 * Parses the cell to fire at. Where the rules have weapons, the text may also name a weapon or the
 * shell, which overrides `chosen`, and a direction. An error is a message for the player.
 */
export function parseTarget(
  { board, weapons }: Rules,
  typed: string,
  chosen: WeaponId | undefined,
): Result<TypedTarget, string> {
  /** What takes the place of each word that has been understood. */
  const replacements = new Map<string, string>();
  /** Whether the text has a word for `label`. Also records that word in `replacements`. */
  const consumeWords = (label: string, replacement = ' '): boolean => {
    const words = wordsIn(typed).filter((word) => spellingsOf(label).includes(word));
    for (const word of words) replacements.set(word, replacement);
    return words.length > 0;
  };
  const named = weapons?.kinds.find((kind) => consumeWords(weaponLabel(kind)));
  const weapon = named ?? (consumeWords(t('weapon.shell')) ? undefined : chosen);
  const isLineWeapon = weapon !== undefined && isLine(weapon);
  const heading = isLineWeapon
    ? HEADINGS.find((each) => consumeWords(t(`typed.${each}`)))
    : undefined;
  // Drops filler words such as "at", and turns the words for row and column into English.
  consumeWords(t('typed.ignored'));
  consumeWords(t('typed.row'), ' row ');
  consumeWords(t('typed.column'), ' col ');
  const coordinateText = typed
    .normalize('NFKC')
    .replace(WORD, (word) => replacements.get(normaliseWord(word)) ?? word);

  // Refuses a letter that could mean two rows. Cyrillic В looks like B, the second row, but is
  // the third letter of its alphabet.
  const ambiguous = findAmbiguousRow(board, coordinateText);
  if (ambiguous)
    return err(sentences(t('refusal.ambiguousRow', ambiguous), explainRowNumbers(board)));

  const line = isLineWeapon ? parseLine(coordinateText).value : undefined;
  const at = line?.from ?? parseCoordinate(coordinateText).value;
  const headingContradictsLine =
    line && heading && isAlongRow(line.heading) !== isAlongRow(heading);
  if (!at || headingContradictsLine) {
    if (isLineWeapon) return err(t('refusal.notALine'));
    if (/(?!\p{sc=Latin})\p{L}/u.test(coordinateText)) return err(explainRowNumbers(board));
    return err(sentences(explainNotACell(board), weapons && t('battle.weaponCommandExample')));
  }
  if (!isOnBoard(board, at)) return err(explainOffBoard(board, at));
  return ok({ weapon, cell: cellAt(board, at), heading: heading ?? line?.heading });
}

const isAlongRow = (heading: Heading): boolean => OFFSET_BY_HEADING[heading].row === 0;

export function explainOffBoard({ rows, cols }: Board, at: Coordinate): string {
  const hasLetter = at.row >= 0 && at.row < MAX_BOARD_SIDE;
  const cell = hasLetter ? formatCoordinate(at) : `${at.row + 1},${at.col + 1}`;
  return t('refusal.offBoard', { cell, lastRow: rowName(rows - 1), cols });
}

/** The example is B7, or the nearest cell that the board has. */
export function explainNotACell({ rows, cols }: Board): string {
  const example = formatCoordinate({ row: Math.min(1, rows - 1), col: Math.min(6, cols - 1) });
  return t('refusal.notACell', { example });
}

/** Explains that a row can be typed as a number, for a keyboard with no Latin letters. */
const explainRowNumbers = ({ rows, cols }: Board): string =>
  t('refusal.nonLatinLetters', { example: `${Math.min(2, rows)},${Math.min(7, cols)}` });
