import { nextTask } from './next-task.ts';

const BATCH_MS = 8;
/** Work that takes less time than this reports no progress, so that no progress bar flashes. */
const REPORT_AFTER_MS = 100;

/**
 * Maps a long list without freezing the page: between batches it lets the browser draw, and reports
 * the fraction of the list that is done.
 */
export async function mapInBatches<T, R>(
  items: readonly T[],
  work: (item: T) => R | Promise<R>,
  report: (fraction: number) => void,
): Promise<R[]> {
  const results: R[] = [];
  const start = performance.now();
  let batchStart = start;
  for (const item of items) {
    results.push(await work(item));
    if (performance.now() - batchStart < BATCH_MS) continue;
    if (performance.now() - start > REPORT_AFTER_MS) report(results.length / items.length);
    await nextTask();
    batchStart = performance.now();
  }
  return results;
}
