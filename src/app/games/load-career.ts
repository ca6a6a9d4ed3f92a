import * as v from 'valibot';
import { careerOf, CareerSchema, type Career } from '../../review/career.ts';
import type { Database } from '../../storage/database.ts';
import type { GameLists } from '../../storage/game-lists.ts';
import { readCareer, writeCareer } from '../../storage/stored-career.ts';
import type { FinishedGames } from '../../ui/services.ts';

/**
 * The player's career: their campaign stars, daily puzzle results and wins. It is read from the
 * cache if possible, and otherwise computed from the finished games and then cached.
 */
export async function loadCareer(
  database: Database,
  gameLists: GameLists,
  loadHistory: () => Promise<FinishedGames>,
): Promise<Career> {
  const { revision } = gameLists;
  // `unsaved` holds the games whose latest write failed. The cache does not include them.
  const allGamesSaved = gameLists.unsaved.size === 0;
  const cached = v.safeParse(CareerSchema, allGamesSaved && (await readCareer(database)));
  if (cached.success) return cached.output;
  const { games, storageReadable } = await loadHistory();
  const career = careerOf(games);
  // A different revision means that a game changed during the load, so `career` may be stale.
  if (games.length && allGamesSaved && storageReadable && revision === gameLists.revision)
    await writeCareer(database, career);
  return career;
}
