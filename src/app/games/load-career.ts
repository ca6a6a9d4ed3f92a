import * as v from 'valibot';
import { careerOf, CareerSchema, type Career } from '../../review/career.ts';
import type { Database } from '../../storage/database.ts';
import type { GameLists } from '../../storage/game-lists.ts';
import { readCareer, writeCareer } from '../../storage/stored-career.ts';
import type { FinishedGames } from '../../ui/services.ts';

/** The cached career, or else the one that the finished games give, which is then cached. */
export async function loadCareer(
  database: Database,
  lists: GameLists,
  loadHistory: () => Promise<FinishedGames>,
): Promise<Career> {
  const { revision } = lists;
  // The cache knows nothing of games that are only in memory.
  const isAllStored = lists.unsaved.size === 0;
  const cached = v.safeParse(CareerSchema, isAllStored && (await readCareer(database)));
  if (cached.success) return cached.output;
  const { games, storageReadable } = await loadHistory();
  const career = careerOf(games);
  if (games.length && isAllStored && storageReadable && revision === lists.revision)
    await writeCareer(database, career);
  return career;
}
