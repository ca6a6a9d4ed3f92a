import type { TemplateResult } from 'lit';
import { cellCount, isIsland, withoutIslands, type Board } from '../../../rules/board.ts';
import { boardOfMap, MAP_IDS, mapOf } from '../../../rules/maps.ts';
import { t } from '../../text/messages.ts';
import { boardThumbnail } from '../art/board-thumbnail.ts';
import { choiceCards } from './choice-cards.ts';

/** A thumbnail of a board. `boardThumbnail` draws `^` as land and `.` as water. */
const mapPicture = (board: Board): TemplateResult =>
  boardThumbnail(
    board.cols,
    Array.from({ length: cellCount(board) }, (_, cell) => (isIsland(board, cell) ? '^' : '.')).join(
      '',
    ),
  );

/** A card for each map with islands, and one for a board of the current size with no islands. */
export const mapChoices = (currentBoard: Board, choose: (board: Board) => void): TemplateResult =>
  choiceCards(t('map.label'), [
    ...MAP_IDS.map((id) => ({
      picture: mapPicture(boardOfMap(id)),
      name: t(`map.${id}`),
      description: t(`map.${id}.about`),
      isChosen: mapOf(currentBoard) === id,
      choose: choose.bind(undefined, boardOfMap(id)),
    })),
    {
      picture: mapPicture({ rows: 10, cols: 10 }),
      name: t('map.open'),
      description: t('map.open.about'),
      isChosen: !currentBoard.islands,
      choose: choose.bind(undefined, withoutIslands(currentBoard)),
    },
  ]);
