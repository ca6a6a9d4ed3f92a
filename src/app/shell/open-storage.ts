import { watch } from '../../lib/watch.ts';
import { Database } from '../../storage/database.ts';
import { GameLists } from '../../storage/game-lists.ts';
import type { Notices } from '../../ui/services.ts';

/**
 * Set in sessionStorage when the page reloads after a write failed, so that the player can be told.
 */
const WRITE_FAILED_KEY = 'battleship-write-dropped';

/**
 * Opens the database, and handles its failures. If the connection to the database
 * is lost, the page reloads to open it again. A notice is shown for any other failure, and when a
 * reload cannot help.
 */
export function openStorage(notices: Notices): { database: Database; lists: GameLists } {
  const reloaded = isReloadedPage();
  const database: Database = new Database(({ writeTarget }): boolean => {
    // To avoid a reload loop, a reloaded page reloads again only after a successful write.
    if ((reloaded && !database.hasWritten) || lists.unsaved.size > 0) return false;
    // `writeTarget` is the game or setting that was being written, if any.
    if (writeTarget) sessionStorage.setItem(WRITE_FAILED_KEY, '1');
    location.reload();
    return true;
  });
  const lists = new GameLists(database);
  if (reloaded) void checkAfterReload(database, notices);
  reportFailures(database, notices);

  // Games that are only in memory would be lost with the page, so the browser asks first.
  addEventListener('beforeunload', (event) => {
    if (lists.unsaved.size > 0) event.preventDefault();
  });
  return { database, lists };
}

async function checkAfterReload(database: Database, notices: Notices): Promise<void> {
  // A write that changes nothing, to test whether storage works again.
  const writeResult = await database.write((objectStore) => void objectStore.delete(['unused']));
  if (!writeResult.ok || !sessionStorage.getItem(WRITE_FAILED_KEY)) return;
  sessionStorage.removeItem(WRITE_FAILED_KEY);
  notices.set('storage', { message: { key: 'notice.storage.reloaded' } });
}

/**
 * Shows a notice while storage is failing. Once dismissed, it comes back only when a write fails
 * for another game or setting. This keeps it from reappearing after every shot.
 */
function reportFailures(database: Database, notices: Notices): void {
  const reportedWriteTargets = new Set<string>();
  watch(
    () => database.failure,
    (failure) => {
      if (!failure) reportedWriteTargets.clear();
      const isNew =
        failure?.writeTarget &&
        !reportedWriteTargets.has(failure.writeTarget) &&
        reportedWriteTargets.add(failure.writeTarget);
      // Removing the notice first makes it appear again even if it was dismissed.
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
