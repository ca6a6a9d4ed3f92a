import type { Notices } from '../../ui/services.ts';

/** Until `until` aborts, prevents two things that would cut a link: an update's reload, and sleep. */
export function protectLink(notices: Notices, until: AbortSignal): void {
  notices.suppress('update', until);
  keepScreenOn(until);
}

function keepScreenOn(until: AbortSignal): void {
  // The browser releases the lock whenever the page is hidden. It may also refuse, or have no wake lock.
  const acquireLock = async (): Promise<void> => {
    const lock = await (navigator as Partial<Navigator>).wakeLock?.request().catch(() => undefined);
    if (until.aborted) await lock?.release();
    else until.addEventListener('abort', () => void lock?.release());
  };
  document.addEventListener('visibilitychange', () => void acquireLock(), { signal: until });
  void acquireLock();
}
