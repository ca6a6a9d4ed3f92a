// What a board draws to show the shot that would have been better than a graded one.
import type { Grade } from '../../../computer/grading.ts';
import type { Board, Cell } from '../../../rules/board.ts';
import type { DrawnArea } from '../board/areas.ts';
import { suggestedArea } from '../board/weapon-areas.ts';

/** The best cell to fire at. Empty if the shot was as good. */
export const betterCells = (grade: Grade | undefined): Cell[] =>
  grade && grade.bestCell !== grade.cell ? [grade.bestCell] : [];

/** The area that the best use of a special weapon covers. Empty if no weapon would have been better. */
export const betterWeaponAreas = (board: Board, grade: Grade | undefined): DrawnArea[] =>
  grade?.rating === 'best' ? [] : suggestedArea(board, grade?.weaponVerdict?.bestChoice?.use);
