// Opens the shared link of a long Deep Water game.
import { makeShareCode, parseShareCode } from '../../src/review/sharing.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { longGameVersion1, packVersion1 } from '../unit/support/long-game.ts';
import { median } from './support/figures.ts';

const RUNS = 3;

test('a long game opens in time and memory that grow with its turns', async ({
  openDevice,
  site,
}) => {
  const costs = [];
  for (const turns of [490, 2450, 4900]) {
    const shared = await parseShareCode(packVersion1(JSON.stringify(longGameVersion1(turns))));
    const code = makeShareCode(shared.value).value;
    const [times, heaps] = [[], []];
    while (times.length < RUNS) {
      const page = await openDevice(`${site.url}#/shared/${code}`);
      await expect(page.locator('input[type=range]')).toHaveAttribute('max', String(2 * turns));
      times.push(await page.evaluate(() => performance.now()));
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('HeapProfiler.collectGarbage');
      heaps.push((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6);
      await page.close();
    }
    const figures = `${(median(times) / 1000).toFixed(1)} s, ${median(heaps).toFixed(0)} MB`;
    console.log(`${turns} turns, ${code.length} characters: ${figures}`);
    costs.push({ time: median(times), heap: median(heaps) });
  }
  for (const cost of ['time', 'heap']) expect(costs[2][cost] / costs[0][cost]).toBeLessThan(12);
});
