import type { Board } from '../../rules/board.ts';
import type { Site } from './chart.ts';

/** A kind of site that a player may seek or shun. */
export interface Leaning {
  /** The share of players who are taken to have it, before any game. */
  readonly rarity: number;
  /** The factors by which it may change the odds of such a site. */
  readonly strengths: readonly number[];
  holds(site: Site, board: Board): boolean;
}

const EITHER_WAY = [1 / 50, 1 / 5, 1 / 2, 2, 4, 8, 50];

const leaning = (rarity: number, holds: Leaning['holds']): Leaning => ({
  rarity,
  strengths: EITHER_WAY,
  holds,
});

/** The middle of a site, from 0 at the top left of the board to 1 at the bottom right. */
const south = ({ top, bottom }: Site, { rows }: Board): number => (top + bottom + 1) / (2 * rows);
const east = ({ left, right }: Site, { cols }: Board): number => (left + right + 1) / (2 * cols);
const offCentre = (site: Site, board: Board): number[] =>
  [south(site, board), east(site, board)].map((place) => Math.abs(2 * place - 1));

/** Each is judged by what those before it leave unexplained. */
export const LEANINGS = {
  edge: leaning(
    0.45,
    ({ top, left, bottom, right }, { rows, cols }) =>
      bottom === 0 || right === 0 || top === rows - 1 || left === cols - 1,
  ),
  shore: leaning(
    0.12,
    ({ top, left, bottom, right }, { rows, cols }) =>
      top === 0 || left === 0 || bottom === rows - 1 || right === cols - 1,
  ),
  centre: leaning(0.08, (site, board) => Math.max(...offCentre(site, board)) < 0.55),
  corner: leaning(0.08, (site, board) => Math.min(...offCentre(site, board)) > 0.45),
  across: leaning(0.1, ({ top, left, bottom, right }) => right - left > bottom - top),
  south: leaning(0.08, (site, board) => south(site, board) > 0.5),
  east: leaning(0.08, (site, board) => east(site, board) > 0.5),
  diagonal: leaning(0.02, (site, board) => south(site, board) > 0.5 === east(site, board) > 0.5),
};

/** One ship's one place. */
export const hauntAt = (haunt: Site): Leaning => ({
  rarity: 0.0002,
  strengths: [30, 300, 3000],
  holds: (site) => site === haunt,
});
