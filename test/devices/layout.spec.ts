// What stays in view and readable, whatever the screen, the names and the browser's own changes.
import { PNG } from 'pngjs';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { field, openFriends } from '../e2e/support/friends.ts';
import { allRows, fillDatabase, SHORT_GAMES } from '../e2e/support/outside.ts';
import { button, cell, heading, playShots, resign } from '../e2e/support/player.ts';
import { chooseOptions, FITS, overflow } from '../e2e/support/player.ts';
import { startSolo, status, typeShot, winningShots } from '../e2e/support/player.ts';

test.use(PHONE);

/** Whether a tap at an element's middle would reach it, without scrolling. */
const isOnTop = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
};

async function expectReachable(control) {
  await expect(control).toBeInViewport({ ratio: 0.95 });
  expect(await control.evaluate(isOnTop), `${control} is not covered`).toBe(true);
}

test('after Clear at 375 × 667 the tray is in view, and so is whatever has focus', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(`${site.url}#/computer`);
  await button(page, 'Clear').tap();
  const ships = page.getByRole('list', { name: 'Tray' }).getByRole('button');
  await expect(ships).toHaveCount(5);
  for (const ship of await ships.all()) await expectReachable(ship);
  const focused = page.locator(':is(button, select, [role=gridcell]):focus');
  // Back through Shuffle, the form's five controls and the five ships, to the board.
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press('Shift+Tab');
    await expectReachable(focused);
  }
  await expect(focused).toHaveRole('gridcell');
});

test('a name of 40 unbroken letters widens no screen of pass and play', async ({ page, site }) => {
  const names = ['W'.repeat(40), 'M'.repeat(40)];
  const expectFits = async (sign) => {
    await expect(sign).toBeVisible();
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, String(sign)).toBe(PHONE.viewport.width);
  };
  const tapIfFits = async (name) => {
    await expectFits(button(page, name));
    await button(page, name).tap();
  };
  await page.goto(`${site.url}#/pass`);
  for (const side of [0, 1]) await field(page, `Player ${side + 1}`).fill(names[side]);
  for (const name of names) {
    await tapIfFits(`Continue as ${name}`);
    await tapIfFits('Ready');
  }
  await tapIfFits(`Continue as ${names[0]}`);
  await expectFits(cell(page, 'A1'));
  await typeShot(page, 'A1');
  await expectFits(status(page).filter({ hasText: `Your turn, ${names[1]}` }));
  await resign(page);
  await expectFits(heading(page, `${names[0]} has won!`));
});

test('the QR code stays dark on light when Chromium darkens the light theme', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => localStorage.setItem('theme', 'light'));
  await page.goto(site.url);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await openFriends(page);
  await button(page, 'Invite').tap();
  const code = page.getByRole('img', { name: /^QR code/ });
  const modules = await code.evaluate(({ viewBox }) => viewBox.baseVal.width);
  const { width, data } = PNG.sync.read(await code.screenshot());
  const greenOnDiagonal = (module) =>
    data[4 * (width + 1) * Math.floor(((module + 0.5) * width) / modules) + 1];
  // The border is four modules wide, and the middle of the corner's square is three further in.
  expect(greenOnDiagonal(2)).toBeGreaterThan(230);
  expect(greenOnDiagonal(7)).toBeLessThan(40);
});

test('Dark Reader is told to leave the game its own dark theme', async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(site.url);
  await expect(heading(page, 'Battleship')).toBeVisible();
  await expect(page.locator('head > meta[name=darkreader-lock]')).toHaveCount(1);
  const { data } = PNG.sync.read(
    await page.screenshot({ clip: { x: 0, y: 840, width: 1, height: 1 } }),
  );
  expect(Math.max(...data.subarray(0, 3))).toBeLessThan(80);
});

test('the status goes on changing after a translator has replaced its text', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await startSolo(page);
  for (const name of ['A1', 'B2']) {
    await status(page).evaluate((status) => {
      const walker = document.createTreeWalker(status, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ data }) => data.trim()))
        text.replaceWith(
          Object.assign(document.createElement('font'), { textContent: 'Übersetzt' }),
        );
    });
    await expect(status(page)).toContainText('Übersetzt');
    await typeShot(page, name);
    await expect(status(page)).toContainText(new RegExp(`Your turn[^]*at ${name}`));
    await expect(status(page)).not.toContainText('Übersetzt');
  }
});

test('a tip covers no control, and is shown once', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const tip = page.getByText('The rest of that ship lies next to it');
  const hitInNewGame = async () => {
    await page.goto(site.url);
    await startSolo(page);
    await playShots(page, (await winningShots(page)).slice(0, 1));
  };
  await hitInNewGame();
  await expect(tip).toBeInViewport({ ratio: 0.99 });
  for (const control of await page.getByRole('button').all()) await expectReachable(control);
  const covered = await page
    .getByRole('gridcell')
    .evaluateAll(
      (cells, { y, height }) =>
        cells
          .map((cell) => cell.getBoundingClientRect())
          .filter(({ top, bottom }) => top < y + height && bottom > y).length,
      await tip.boundingBox(),
    );
  expect(covered).toBe(0);
  await expect.poll(async () => JSON.stringify(await allRows(page))).toContain('tips-seen');
  await hitInNewGame();
  await expect(tip).toHaveCount(0);
});

test('with reduced motion a sinking has its banner, but no animation and no canvas', async ({
  page,
  site,
}) => {
  await fillDatabase(page, site, [SHORT_GAMES]);
  await page.clock.install();
  await page.goto(site.url);
  await startSolo(page);
  const [first, last] = await winningShots(page);
  await playShots(page, [first]);
  // The banner stays for as long as the clock stands, and so does any animation that starts.
  await page.clock.pauseAt(Date.now() + 60_000);
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.enable');
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await cell(page, last).tap();
  const banner = page.getByText('Destroyer sunk!');
  await expect(banner).toBeInViewport();
  await expect(banner).toHaveCSS('opacity', '1');
  await expect(page.locator('canvas')).toHaveCount(0);
  const animated = await page
    .locator('*')
    .evaluateAll((all) =>
      all.filter((it) => it.getAnimations({ subtree: true }).length).map((it) => it.localName),
    );
  expect(animated).toEqual([]);
});

for (const [width, height, cols] of [
  [360, 640, 26],
  [390, 844, 26],
  [360, 640, 8],
  [390, 844, 8],
])
  test(`26 rows of ${cols} need no scrolling at ${width} × ${height}, zoomed or not`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${site.url}#/computer`);
    await chooseOptions(page, { rules: 'Arsenal', rows: 26, cols });
    await button(page, 'Ready').tap();
    const board = page.locator('.enemy-board');
    await expect(status(page)).toContainText('Your turn');
    await expect.poll(() => overflow(page)).toEqual(FITS);
    await button(board, 'Zoom in').tap();
    await expect(board.locator('.zoomed')).toBeVisible();
    expect(await overflow(page)).toEqual(FITS);
    const zoomIn = await button(board, 'Zoom in').boundingBox();
    const numbers = await board.locator('.numbers').boundingBox();
    expect(zoomIn.y + zoomIn.height).toBeLessThanOrEqual(numbers.y);
  });
