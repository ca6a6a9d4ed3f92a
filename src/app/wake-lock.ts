/** Keeps the screen on until the signal aborts, since a sleeping phone drops its link. */
export function stayAwake(signal: AbortSignal): void {
  // The browser lets go whenever the page is hidden. It may also refuse, or have no wake lock.
  const hold = async (): Promise<void> => {
    const lock = await (navigator as Partial<Navigator>).wakeLock?.request().catch(() => undefined);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener('abort', () => void lock?.release());
  };
  document.addEventListener('visibilitychange', () => void hold(), { signal });
  void hold();
}
