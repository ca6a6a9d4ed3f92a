const BATCH_MS = 30;

/**
 * Maps a long list without freezing the page: every 30 ms it lets the browser draw, and reports the
 * fraction of the list that is done.
 */
export async function mapInBatches<T, R>(
  items: readonly T[],
  work: (item: T) => R | Promise<R>,
  report: (fraction: number) => void,
): Promise<R[]> {
  const results: R[] = [];
  let batchStart = performance.now();
  for (const item of items) {
    results.push(await work(item));
    if (performance.now() - batchStart < BATCH_MS) continue;
    report(results.length / items.length);
    await nextTask();
    batchStart = performance.now();
  }
  return results;
}

/** Uses a message, because browsers slow timers down in a background tab. */
const nextTask = (): Promise<unknown> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
