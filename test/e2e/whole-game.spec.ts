import { expect, OFFLINE, PHONE, test } from './support/fixtures.ts';
import { fillDatabase, SHORT_GAMES, nonDefaultEntries } from './support/outside.ts';
import {
  button,
  cell,
  grid,
  heading,
  losingShots,
  offlineReady,
  overflow,
  playShots,
  playShotsBy,
} from './support/player.ts';
import { resumeButtons, startSolo, status, tabTo, target, winningShots } from './support/player.ts';

test.describe('under a sub-path', () => {
  test.use({
    ...OFFLINE,
    path: '/games/battleship/',
    pauseMs: null,
    reducedMotion: 'no-preference',
  });

  test('after one visit, a whole game is won offline with the keyboard alone', async ({
    page,
    site,
  }) => {
    const { keyboard } = page;
    await page.goto(site.url);
    await expect(page.getByText('Ready to play offline.')).toBeVisible();
    await offlineReady(page);
    await site.stop();
    await page.reload();

    await tabTo(page, button(page, 'Play the computer'));
    await keyboard.press('Enter');
    await expect(heading(page, 'Place your fleet')).toBeFocused();
    await tabTo(page, button(page, 'Ready'));
    await keyboard.press('Enter');
    await expect(cell(page, 'A1')).toBeFocused();

    await keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'How to play' })).toContainText('How to play');
    await keyboard.press('Escape');
    await expect(cell(page, 'A1')).toBeFocused();

    const shots = await winningShots(page);
    const byCursor = async (_, name) => {
      await keyboard.press('Control+Home');
      for (let row = 65; row < name.charCodeAt(0); row++) await keyboard.press('ArrowDown');
      for (let col = 1; col < Number(name.slice(1)); col++) await keyboard.press('ArrowRight');
      await keyboard.press('Enter');
    };
    await playShotsBy(byCursor, page, shots.slice(0, 9));
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    await tabTo(page, target(page));
    await playShotsBy((_, name) => keyboard.type(`${name.toLowerCase()}\n`), page, shots.slice(9));

    await expect(heading(page, 'You are the winner!')).toBeFocused();
    await expect(page.getByText('Not one shot missed.')).toBeVisible();
    await expect(page.getByRole('img')).toBeVisible();
    await expect(grid(page, 'Enemy waters')).toHaveCount(0);
    await tabTo(page, button(page, 'Play Again'));
    await keyboard.press('Enter');
    await expect(button(page, 'Ready')).toBeVisible();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a whole game is lost by touch, with no vibration or audio, and played again', async ({
    page,
    site,
  }) => {
    await page.addInitScript(() => {
      delete Navigator.prototype.vibrate;
      delete window.AudioContext;
    });
    await page.goto(site.url);
    await button(page, 'Play the computer').tap();
    await button(page, 'Ready').tap();
    await expect(status(page)).toContainText('Your turn');
    expect((await cell(page, 'J10').boundingBox()).width).toBeGreaterThanOrEqual(34);

    const hidden = await winningShots(page);
    const byTouch = async (_, name) => {
      expect(await overflow(page)).toEqual({ across: 0, down: 0 });
      await cell(page, name).tap();
    };
    await playShotsBy(byTouch, page, await losingShots(page));
    await expect(heading(page, 'You lost!')).toBeVisible();
    for (const name of hidden)
      await expect(cell(page, name, 'Their fleet')).toHaveAccessibleName(/unknown, \w+/);
    const lastThree = (await nonDefaultEntries(page)).slice(-3).map(({ type }) => type);
    expect(lastThree).toEqual(['report', 'end', 'end']);

    await button(page, 'Play Again').tap();
    await button(page, 'Ready').tap();
    await expect(status(page)).toContainText('Your turn');
    expect(await winningShots(page)).not.toEqual(hidden);
    await page.goBack();
    await expect(resumeButtons(page)).toHaveCount(1);
  });

  test('a ship is dragged by a finger, and a tap turns it', async ({ page, context, site }) => {
    await page.goto(site.url);
    await button(page, 'Play the computer').tap();
    await button(page, 'Clear').tap();
    const finger = await context.newCDPSession(page);
    const slide = async (from, to) => {
      const middle = async (locator) => {
        const { x, y, width, height } = await locator.boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      };
      const [start, end] = [await middle(from), await middle(to)];
      // A second between the events makes it a drag. A flick would have the next tap only stop it.
      const steps = [['touchStart', start], ['touchMove', end], ['touchEnd']];
      for (const [index, [type, ...touchPoints]] of steps.entries()) {
        const timestamp = Date.now() / 1000 - 2 + index;
        await finger.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      }
    };
    const own = (name) => cell(page, name, 'Your waters');
    await slide(button(page, 'Carrier'), own('C5'));
    await expect(status(page)).toHaveText('Carrier placed, C3 to C7.');
    await slide(own('C3'), own('F2'));
    await expect(status(page)).toHaveText('Carrier placed, F2 to F6.');
    await own('F2').tap();
    await expect(status(page)).toHaveText('Carrier placed, D4 to H4.');
  });
});

test('no celebration comes twice in a row, and reduced motion stops its animation', async ({
  page,
  site,
}) => {
  await fillDatabase(page, site, [SHORT_GAMES]);
  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  const seen = [];
  while (new Set(seen).size < 4) {
    const still = seen.length % 2 === 1;
    await page.emulateMedia({ reducedMotion: still ? 'reduce' : 'no-preference' });
    await button(page, 'Ready').click();
    await expect(status(page)).toContainText('Your turn');
    await playShots(page, await winningShots(page));
    await page.keyboard.press('Shift');
    const scene = page.getByRole('img');
    const name = await scene.getAttribute('aria-label');
    expect(name).not.toBe(seen.at(-1));
    expect(await scene.evaluate((svg) => svg.getAnimations({ subtree: true }).length === 0)).toBe(
      still,
    );
    await expect(page.locator(':is(path, circle, stop) > *'), 'shapes left open').toHaveCount(0);
    expect(seen.push(name)).toBeLessThan(12);
    await button(page, 'Play Again').click();
  }
});

test('a result survives a reload', async ({ page, site }) => {
  await fillDatabase(page, site, [SHORT_GAMES]);
  await page.goto(site.url);
  await startSolo(page);
  await playShots(page, await winningShots(page));
  const scene = await page.getByRole('img').getAttribute('aria-label');
  await page.reload();
  await expect(heading(page, 'You are the winner!')).toBeVisible();
  await expect(page.getByRole('img', { name: scene })).toBeVisible();
});
