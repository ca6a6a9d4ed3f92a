// Measures the Admiral's time and memory on its slowest rule sets, in the built worker in Chromium.
import { readdirSync, readFileSync } from 'node:fs';
import { sinkFleet } from '../../scripts/computer/simulation.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import { PAST_GAMES_KEPT } from '../../src/computer/past-game.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { ARSENAL, CUSTOM, DEEP_WATER } from '../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../src/rules/ships.ts';
import { test } from '../e2e/support/fixtures.ts';
import { percentile } from './support/figures.ts';

const board = { rows: 26, cols: 26 };
const fleet = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
  .flatMap((length) => [length, length])
  .map(shipOfLength);
const CASES = {
  '26 × 26, 20 ships': [{ ...CUSTOM, board, fleet }, 1],
  Arsenal: [ARSENAL, 12],
  '26 × 26, 20 ships, weapons': [{ ...CUSTOM, board, fleet, weapons: ARSENAL.weapons }, 1],
  'Deep Water': [DEEP_WATER, 6],
  'Deep Water, 26 × 26': [{ ...DEEP_WATER, board }, 1],
};

/** The effects have a worker too. */
const isComputersWorker = (asset) =>
  /^worker-.*\.js$/.test(asset) && readFileSync(`dist/assets/${asset}`, 'utf8').includes('Officer');

/** Playwright has no DevTools session for a worker, so its heap size is read through the browser's. */
async function heapMeter(browser) {
  const session = await browser.newBrowserCDPSession();
  const { targetId } = (await session.send('Target.getTargets')).targetInfos.find(
    ({ type }) => type === 'worker',
  );
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  return async () => {
    const reply = new Promise((resolve) =>
      session.once('Target.receivedMessageFromTarget', resolve),
    );
    await session.send('Target.sendMessageToTarget', {
      sessionId,
      message: '{"id":1,"method":"Runtime.getHeapUsage"}',
    });
    const { usedSize, backingStorageSize } = JSON.parse((await reply).message).result;
    return (usedSize + backingStorageSize) / 1e6;
  };
}

for (const [name, [rules, games]] of Object.entries(CASES))
  test(name, async ({ page, browser, site }) => {
    const random = seededRandom([1]);
    const views = [];
    const shoot = (view) => {
      views.push(view);
      return new Opponent('Admiral').shoot(view, random);
    };
    for (let game = 0; game < games; game++)
      sinkFleet(rules, randomLayout(rules, random), shoot, random);
    const pastGames = Array.from({ length: PAST_GAMES_KEPT }, () => ({
      rules,
      layout: randomLayout(rules, random),
      shots: [],
    }));

    await page.goto(site.url);
    const started = page.waitForEvent('worker');
    const file = readdirSync('dist/assets').find(isComputersWorker);
    await page.evaluate(
      (file) => void (window.worker = new Worker(`assets/${file}`, { type: 'module' })),
      file,
    );
    await page.evaluate(
      (text) => void (window.pastGames = JSON.parse(text)),
      JSON.stringify(pastGames),
    );
    await started;
    const heapMB = await heapMeter(browser);
    const [times, heaps] = [[], []];
    for (const view of views.slice(0, 400)) {
      const roundTrip = (text) =>
        new Promise((resolve) => {
          const view = JSON.parse(text);
          const question = {
            game: '',
            level: 'Admiral',
            pastGames: window.pastGames,
            view: {
              ...view,
              shotsBeforeFleetCouldMove: view.shotsBeforeFleetCouldMove ?? Infinity,
            },
          };
          const [{ port1, port2 }, start] = [new MessageChannel(), performance.now()];
          port1.onmessage = () => resolve(performance.now() - start);
          window.worker.postMessage({ task: 'fire', question, seed: [1] }, [port2]);
        });
      times.push(await page.evaluate(roundTrip, JSON.stringify(view)));
      heaps.push(await heapMB());
    }
    const quantile = (fraction) => percentile(times, fraction).toFixed(0);
    console.log(
      `${name}: ${times.length} shots, median ${quantile(0.5)} ms, p99 ${quantile(0.99)} ms, the first ${times[0].toFixed(0)} ms; ` +
        `heap and buffers at most ${Math.max(...heaps).toFixed(0)} MB`,
    );
  });
