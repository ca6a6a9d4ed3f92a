import { watch } from '../../lib/watch.ts';
import { Database } from '../../storage/database.ts';
import { StoredGames } from '../../storage/stored-games.ts';
import type { Notices } from '../../ui/services.ts';

/**
 * Opens the database and its games, and deals with their failures. A lost database is reached again
 * by reloading the page. Any other failure, and a loss that a reload cannot mend, gets a notice.
 */
export function openStorage(notices: Notices): { database: Database; store: StoredGames } {
  let mayReload = !isReloadedPage();
  const database = new Database((): boolean => {
    const reloading = mayReload && !store.hasUnsaved;
    if (reloading) location.reload();
    return reloading;
  });
  const store = new StoredGames(database);

  // So that a database that stays lost causes no loop, a reloaded page must first see a write succeed.
  if (!mayReload)
    void database.write((rows) => void rows.delete(['unused'])).then(({ ok }) => (mayReload = ok));

  watch(
    () => database.problem,
    (problem) => {
      notices.set(
        'storage',
        problem && { message: { key: `notice.storage.${problem}` }, tone: 'problem' },
      );
    },
  );
  // Games that are only in memory would be lost with the page, so the browser asks first.
  addEventListener('beforeunload', (event) => {
    if (store.hasUnsaved) event.preventDefault();
  });
  return { database, store };
}

function isReloadedPage(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}
