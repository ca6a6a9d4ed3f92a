// A device that was restored from a backup made at Ready catches up with its friend's.
import { commitTo } from '../../src/fleet/commitment.ts';
import { applyTurn, initialFleet, makeFire, makeReport } from '../../src/fleet/fleet.ts';
import { shipCells } from '../../src/rules/layout.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { backupOf, importFile } from '../e2e/support/backups.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { pairByText } from '../e2e/support/friends.ts';
import { shotsAt } from '../e2e/support/player.ts';
import { median } from './support/figures.ts';
import { addStopwatch } from './support/stopwatch.ts';

const RUNS = 5;
const RULES = { ...CLASSIC, board: { rows: 26, cols: 26 } };
const DEVICES = ['a', 'b'].map((digit) => digit.repeat(32));

/** Side 0's backup at Ready, and side 1's after each side has missed `turns` times. */
function backups(turns) {
  const header = { format: 1, id: 'c'.repeat(32), rules: RULES, names: ['Ann', 'Ben'], starter: 0 };
  const secrets = [0, 1].map((side) => ({
    layout: randomLayout(RULES, seededRandom([side])),
    salt: String(side).repeat(64),
  }));
  const water = secrets.map(({ layout }) => {
    const ships = layout.flatMap((placement, ship) => shipCells(RULES, ship, placement));
    return [...Array(26 * 26).keys()].filter((cell) => !ships.includes(cell));
  });
  let fleets = secrets.map((secret, side) => initialFleet(header, side, secret));
  const played = [];
  const add = (entry) => {
    played.push({ entry });
    fleets = fleets.map((fleet) => applyTurn(fleet, entry));
  };
  for (let turn = 0; turn < turns; turn++)
    for (const side of [0, 1]) {
      add(makeFire(fleets[side], { cells: [water[1 - side][turn]] }, 'hold'));
      add(makeReport(fleets[1 - side]));
    }
  return [0, 1].map((own) => {
    const score = { won: 0, lost: 0 };
    const friend = { kind: 'friend', device: DEVICES[1 - own], key: 'd'.repeat(64), score };
    const players = [0, 1].map((side) => (side === own ? { kind: 'person' } : friend));
    const commitments = secrets.map((secret, side) => ({
      entry: commitTo(header, side, secret),
      ...(side === own && { secret }),
    }));
    const lines = [...commitments, ...(own === 1 ? played : [])];
    return backupOf([{ playedAt: 1, header, players, lines }], { device: DEVICES[own] });
  });
}

/** Times a page from its first message until the battle is on the screen, and notes its longest task. */
const startTiming = (page) =>
  page.evaluate(() => {
    const { send } = RTCDataChannel.prototype;
    let [start, longestTask] = [undefined, 0];
    RTCDataChannel.prototype.send = function (frame) {
      if (frame[0] === 'm') start ??= performance.now();
      send.call(this, frame);
    };
    new PerformanceObserver((list) => {
      for (const { startTime, duration } of list.getEntries())
        if (startTime + duration > start) longestTask = Math.max(longestTask, duration);
    }).observe({ type: 'longtask' });
    window.timed = (async () => {
      while (!window.find('[aria-label="Enemy waters"]')) await new Promise(requestAnimationFrame);
      const { presented } = await window.nextFrame();
      await window.nextFrame();
      return { total: presented - start, longestTask };
    })();
  });

test('catching up on 26 × 26', async ({ openDevice, site }) => {
  const totals = new Map();
  for (const turns of [60, 600]) {
    const [files, runs] = [backups(turns), []];
    while (runs.length < RUNS) {
      const pages = [];
      for (const file of files) {
        const page = await openDevice(`${site.url}#/settings`, addStopwatch);
        await importFile(page, file);
        await page.goto(`${site.url}#/friend`);
        pages.push(page);
      }
      await startTiming(pages[0]);
      await pairByText(...pages);
      runs.push(await pages[0].evaluate(() => window.timed));
      await expect(shotsAt(pages[0], 'Enemy waters')).toHaveCount(turns);
      for (const page of pages) await page.close();
    }
    const [total, longestTask] = ['total', 'longestTask'].map((measure) =>
      median(runs.map((run) => run[measure])),
    );
    console.log(
      `${turns} turns: ${total.toFixed(0)} ms, longest task ${longestTask.toFixed(0)} ms`,
    );
    totals.set(turns, total);
  }
  const ratio = totals.get(600) / totals.get(60);
  console.log(`600 turns against 60: ${ratio.toFixed(1)} times`);
  expect(ratio).toBeLessThanOrEqual(12);
});
