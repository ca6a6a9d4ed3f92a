import { winningShots } from '../e2e/support/player.ts';
import { expect, test } from './support/fixtures.ts';

const countsOf = (marks) => marks.map(({ length }) => length);

test('after a restart with the server stopped, a game is resumed and won', async ({
  scripted: { page, site },
}) => {
  await page.untilText('.offline-status', /Works offline/);
  await page.startSolo();
  const shots = await winningShots(page);
  await page.playShots(shots.slice(0, 5));
  const shown = await page.marks();
  expect(countsOf(shown)).toEqual([5, 5]);

  await site.stop();
  await page.launch(site.url);
  await page.press('Resume');
  await page.untilText('[role=status]', /Your turn/);
  expect(await page.marks()).toEqual(shown);
  await page.playShots(shots.slice(5));
  await page.untilText('h1', /You are the winner!/);
});

test('the network process is killed twice, and no shown shot is lost', async ({
  scripted: { page },
}) => {
  await page.startSolo();
  const game = page.url();
  const shots = await winningShots(page);
  await page.playShots(shots.slice(0, 3));

  for (const loads of [2, 3]) {
    const shown = await page.marks();
    page.browser.killNetworkProcess();
    await expect.poll(() => page.loads).toBe(loads);
    await expect.poll(() => page.marks()).toEqual(shown);
    expect(page.url()).toBe(game);
    await page.playShots(shots.splice(3, 2));
  }

  const shown = await page.marks();
  expect(countsOf(shown)).toEqual([7, 7]);
  expect(await page.text('[role=alert]')).not.toMatch(/saved/);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => page.loads).toBe(4);
  await expect.poll(() => page.marks()).toEqual(shown);
});

test('a database that stays lost causes one reload, and then a notice', async ({
  scripted: { page },
}) => {
  await page.startSolo();
  await page.playShots(['A1']);
  // A real reload mends the loss, so later loads are given WebKit's error from outside.
  page.addInitScript(() => {
    // WebKit may collect the `indexedDB` object, and a property that was set on it is then lost.
    IDBFactory.prototype.open = () => {
      const message = 'Connection to Indexed Database server lost. Refresh the page to try again';
      throw new DOMException(message, 'UnknownError');
    };
  });
  page.browser.killNetworkProcess();
  await page.untilText('[role=alert]', /has lost its storage/);

  await page.press('Home');
  await page.startSolo();
  await page.playShots(['A1', 'B2']);
  expect(page.loads).toBe(2);
});
