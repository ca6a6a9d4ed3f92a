import { watch } from '../../lib/watch.ts';
import { Database } from '../../storage/database.ts';
import { StoredGames } from '../../storage/stored-games.ts';
import type { Notices } from '../../ui/services.ts';

/** Set in sessionStorage when the page reloads with a write undone. */
const WRITE_DROPPED = 'battleship-write-dropped';

/**
 * Opens the database and its games, and deals with their failures. A lost database is reached again
 * by reloading the page. Any other failure, and a loss that a reload cannot mend, gets a notice.
 */
export function openStorage(notices: Notices): { database: Database; store: StoredGames } {
  const reloaded = isReloadedPage();
  const database: Database = new Database(({ subject }): boolean => {
    // So that a database that stays lost causes no loop, a reloaded page must first write to it.
    if ((reloaded && !database.hasWritten) || store.hasUnsaved) return false;
    if (subject) sessionStorage.setItem(WRITE_DROPPED, '1');
    location.reload();
    return true;
  });
  const store = new StoredGames(database);
  if (reloaded) void checkAfterReload(database, notices);
  reportFailures(database, notices);

  // Games that are only in memory would be lost with the page, so the browser asks first.
  addEventListener('beforeunload', (event) => {
    if (store.hasUnsaved) event.preventDefault();
  });
  return { database, store };
}

async function checkAfterReload(database: Database, notices: Notices): Promise<void> {
  const written = await database.write((rows) => void rows.delete(['unused']));
  if (!written.ok || !sessionStorage.getItem(WRITE_DROPPED)) return;
  sessionStorage.removeItem(WRITE_DROPPED);
  notices.set('storage', { message: { key: 'notice.storage.reloaded' } });
}

/** A dismissed notice comes back when a write for something else fails, but not at every shot. */
function reportFailures(database: Database, notices: Notices): void {
  const told = new Set<string>();
  watch(
    () => database.failure,
    (failure) => {
      if (!failure) told.clear();
      const isNew = failure?.subject && !told.has(failure.subject) && told.add(failure.subject);
      if (!failure || isNew) notices.set('storage', undefined);
      if (failure)
        notices.set('storage', {
          message: { key: `notice.storage.${failure.problem}` },
          tone: 'problem',
        });
    },
  );
}

function isReloadedPage(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}
