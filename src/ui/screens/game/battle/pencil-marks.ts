// Pencil marks: a player's private notes of the enemy's cells that they believe to be empty.
import * as v from 'valibot';
import type { Mark as ShotResult } from '../../../../game/waters.ts';
import { CountSchema, IdSchema } from '../../../../rules/basic-schemas.ts';
import type { Cell } from '../../../../rules/board.ts';
import type { Setting } from '../../../../storage/stored-settings.ts';
import type { GameView } from '../../../game-view.ts';
import type { CellAnnotations } from '../../../parts/board/cell-label.ts';
import type { Settings } from '../../../services.ts';

const PlayerMarksSchema = v.object({
  game: IdSchema,
  side: CountSchema,
  cells: v.array(CountSchema),
});
type PlayerMarks = v.InferOutput<typeof PlayerMarksSchema>;

/** The cells that a player has marked as having no ship. They are not stored in the game's record. */
const PENCIL_MARKS: Setting<PlayerMarks[]> = {
  name: 'pencil-marks',
  schema: v.array(PlayerMarksSchema),
};
/** An entry is one player's marks in one game. The entries changed longest ago are dropped. */
const ENTRIES_KEPT = 30;

const isFor = (view: GameView, { game, side }: PlayerMarks): boolean =>
  game === view.id && side === view.side;

/** The cells that the player has marked as having no ship in this game. Reactive. */
export const pencilledCells = (settings: Settings, view: GameView): readonly Cell[] =>
  settings.get(PENCIL_MARKS)?.find((entry) => isFor(view, entry))?.cells ?? [];

export function togglePencilMark(settings: Settings, view: GameView, cell: Cell): void {
  void settings.update(PENCIL_MARKS, (all = []) => {
    const own = all.find((entry) => isFor(view, entry));
    const before = own?.cells ?? [];
    const cells = before.includes(cell)
      ? before.filter((other) => other !== cell)
      : [...before, cell];
    return [
      ...all.filter((entry) => entry !== own),
      { game: view.id, side: view.side, cells },
    ].slice(-ENTRIES_KEPT);
  });
}

const PENCILLED: CellAnnotations = { pencilled: true };

/** `cellAnnotations` with the pencil marks added, except on cells whose result is already known. */
export const withPencilMarks = (
  cellAnnotations: ReadonlyMap<Cell, CellAnnotations>,
  pencilledCells: readonly Cell[],
  shotResults: readonly ShotResult[],
): Map<Cell, CellAnnotations> =>
  new Map([
    ...cellAnnotations,
    ...pencilledCells
      .filter((cell) => shotResults[cell] === 'unknown')
      .map((cell) => [cell, PENCILLED] as const),
  ]);
