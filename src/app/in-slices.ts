const SLICE_MS = 30;

export type Progress = (done: number, all: number) => void;

/** Goes through a long list, and every few frames reports how far it is and lets the page draw. */
export async function inSlices<T, R>(
  items: readonly T[],
  work: (item: T) => R | Promise<R>,
  progress?: Progress,
): Promise<R[]> {
  const results: R[] = [];
  let since = performance.now();
  for (const item of items) {
    results.push(await work(item));
    if (performance.now() - since < SLICE_MS) continue;
    progress?.(results.length, items.length);
    // A timer would crawl in a background tab.
    await new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resume;
      port2.postMessage(null);
    });
    since = performance.now();
  }
  return results;
}
