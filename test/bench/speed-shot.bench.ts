// A phone that is four times slower than this machine: a shot, from the input to the screen.
import { setTimeout as wait } from 'node:timers/promises';
import { seededRandom, shuffled } from '../../src/rules/random.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { cellName } from '../e2e/support/outside.ts';
import { button, gameOptions, radio, setSize, status } from '../e2e/support/player.ts';
import { untilText, winningShots } from '../e2e/support/player.ts';
import { median, percentile } from './support/figures.ts';
import { addPauseSkipping, playWithoutPauses } from './support/skip-pauses.ts';
import { addStopwatch, slowDown } from './support/stopwatch.ts';

const SHOTS = 60;

const FINGER_DOWN_MS = 70;
/** Until the reply's effect has ended. */
const SETTLE_MS = 900;

// With some seeds the Cadet wins before the 600th shot.
test.use({ pauseMs: null, seed: 3 });

/** The least that any game could do: store one row, and then colour one cell. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width" />
  <div aria-label="Enemy waters"><div aria-label="A1, unknown" style="width: 36px; height: 36px"></div></div>
  <script>
    const opening = indexedDB.open('bare');
    opening.onupgradeneeded = () => opening.result.createObjectStore('rows', { autoIncrement: true });
    onclick = ({ target }) => {
      const writing = opening.result.transaction('rows', 'readwrite', { durability: 'strict' });
      writing.objectStore('rows').add({}).onsuccess = ({ target: { result } }) =>
        (writing.oncomplete = () => {
          target.style.background = result % 2 ? 'red' : 'blue';
          target.ariaLabel = 'A1, miss';
        });
    };
  </script>`;

/** Starts a game against the Cadet, and gives its cells in a random order that leaves a ship afloat. */
async function startGame(page, url, side) {
  await page.goto(`${url}#/computer`);
  // A phone has no mouse. Once a page has seen one, each layout also finds what is under it.
  await gameOptions(page).tap();
  await radio(page, 'Cadet').tap();
  for (const size of ['Rows', 'Columns']) await setSize(page, size, side);
  for (const next of ['Done', 'Ready']) await button(page, next).tap();
  await expect(status(page)).toContainText('Your turn');
  const [spared] = await winningShots(page);
  const cells = [...Array(side * side).keys()].map((n) => cellName(Math.floor(n / side), n % side));
  return shuffled(cells, seededRandom([side])).filter((name) => name !== spared);
}

/** Times run from the key going down, or from the lift of the finger that fires. */
async function timeShot({ page, session, byKey }, name) {
  const { x, y, width } = await page.evaluate(
    ([name, byKey]) => {
      const cell = window.find(`[aria-label="Enemy waters"] [aria-label^="${name},"]`);
      if (byKey) cell.focus();
      let input;
      onpointerup = onkeydown = ({ timeStamp }) => void (input = timeStamp);
      window.shot = new Promise((resolve) => {
        new MutationObserver((_, observer) => {
          if (cell.ariaLabel.includes('unknown')) return;
          observer.disconnect();
          resolve(window.nextFrame());
        }).observe(cell, { attributeFilter: ['aria-label'] });
      }).then(async ({ painted, presented }) => {
        await window.nextFrame();
        return { painted: painted - input, presented: presented - input };
      });
      return cell.getBoundingClientRect().toJSON();
    },
    [name, byKey],
  );
  const tap = async () => {
    const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await wait(FINGER_DOWN_MS);
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const busy = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  // On small cells the first tap aims.
  if (width < 30) await tap();
  await page.evaluate(() => window.nextFrame());
  await slowDown(session);
  const before = await busy();
  await (byKey ? page.keyboard.press('Enter') : tap());
  const times = await page.evaluate(() => window.shot);
  const work = (await busy()) - before;
  await slowDown(session, 1);

  if (await status(page).count()) await untilText(status(page), /Your turn/);
  // This browser must have drawn the reply before the next one is timed.
  await page.evaluate(() => window.nextFrame());
  await wait(SETTLE_MS);
  return { ...times, work };
}

test('a shot, from the input to the screen', async ({ launchProfile, site }) => {
  const all = [];
  const open = async (title, prepare, byKey = false) => {
    const context = await launchProfile(
      { ...PHONE, reducedMotion: 'no-preference' },
      `${all.length}`,
    );
    await addStopwatch(context);
    await addPauseSkipping(context);
    const page = await context.newPage();
    const cells = await prepare(page);
    const session = await context.newCDPSession(page);
    await session.send('Performance.enable');
    return all[all.push({ title, page, session, cells, byKey, shots: [] }) - 1];
  };
  // A few shots of another game come first, so that no series is slowed by code that has never run.
  const game = (side, skipped) => async (page) => {
    await playWithoutPauses(page, (await startGame(page, site.url, 10)).slice(0, 20));
    const cells = await startGame(page, site.url, side);
    await playWithoutPauses(page, cells.slice(0, skipped));
    return cells.slice(skipped);
  };
  const bare = await open('a bare page, by touch', async (page) => {
    await page.route('**/bare', (route) =>
      route.fulfill({ contentType: 'text/html', body: BARE_PAGE }),
    );
    await page.goto(`${site.url}bare`);
    return Array(SHOTS).fill('A1');
  });
  await open('10 × 10, by key', game(10, 0), true);
  const usual = await open('10 × 10, by touch', game(10, 0));
  const first = await open('26 × 26, from the first shot', game(26, 0));
  const late = await open('26 × 26, up to the 600th', game(26, 600 - SHOTS));

  // The series alternate, so that a slow period of the machine affects all equally.
  for (let shot = 0; shot < SHOTS; shot++)
    for (const series of all) series.shots.push(await timeShot(series, series.cells[shot]));

  const of = ({ shots }, measure) => shots.map((shot) => shot[measure]);
  for (const series of all) {
    const summaryOf = (measure) =>
      `${measure} ${median(of(series, measure)).toFixed(0)} / ${percentile(of(series, measure), 0.95).toFixed(0)}`;
    const ratio = percentile(of(series, 'painted'), 0.95) / percentile(of(bare, 'painted'), 0.95);
    console.log(
      `${series.title}, median / 95th percentile in ms: ${['painted', 'presented', 'work'].map(summaryOf).join(', ')}` +
        `; painted ${ratio.toFixed(2)} times the bare page's at the 95th percentile`,
    );
    expect.soft(ratio, series.title).toBeLessThanOrEqual(1.6);
  }
  for (const [costly, cheap] of [
    [first, usual],
    [late, first],
  ])
    for (const measure of ['painted', 'work']) {
      const ratio = median(of(costly, measure)) / median(of(cheap, measure));
      console.log(`${costly.title} against ${cheap.title}, ${measure}: ${ratio.toFixed(2)} times`);
      expect.soft(ratio).toBeLessThanOrEqual(1.5);
    }
});
