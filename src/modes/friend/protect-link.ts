import type { Notices } from '../../ui/services.ts';

/** Until `until` aborts, prevents two things that would cut a link: an update's reload, and sleep. */
export function protectLink(notices: Notices, until: AbortSignal): void {
  notices.suppress('update', until);
  keepScreenOn(until);
}

/**
 * Asks for a wake lock now, and again whenever it is not held and the player acts. WebKit refuses the
 * first lock without a recent tap, and every browser releases it while the page is hidden.
 */
export function keepScreenOn(until: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  const ask = async (): Promise<void> => {
    if (asking || lock?.released === false) return;
    asking = true;
    lock = await (navigator as Partial<Navigator>).wakeLock?.request().catch(() => undefined);
    asking = false;
    if (until.aborted) await lock?.release();
  };
  for (const type of ['click', 'keydown', 'visibilitychange'])
    document.addEventListener(type, () => void ask(), { signal: until, capture: true });
  until.addEventListener('abort', () => void lock?.release());
  void ask();
}
