// The game on small screens, on its side, zoomed in, and in forced colours.
import { sample } from '../samples/samples.ts';
import { expect, test } from './support/fixtures.ts';
import { fillDatabase } from './support/outside.ts';
import { button, grid, heading, overflow, select, status } from './support/player.ts';

const SCREENS = {
  'a small phone': [320, 568],
  'a phone in its browser': [390, 664],
  'a small phone on its side': [568, 320],
  'a phone on its side': [844, 390],
  'a desktop at 200%': [640, 400],
  'a tablet': [820, 1180],
};

const addressOf = (kind) =>
  `#/game/${sample(1, 'as-shown.json').find((game) => game.kind.startsWith(kind)).id}`;

const isCut = (select) => {
  const { width } = select.getBoundingClientRect();
  select.style.width = 'max-content';
  const needed = select.getBoundingClientRect().width;
  select.style.width = '';
  return needed > width + 1;
};

test.beforeEach(({ page, site }) => fillDatabase(page, site, sample(1, 'storage.json')));

test('on every screen, what a step needs is in view together', async ({ page, site }) => {
  const steps = {
    '#/': [heading(page, 'Battleship')],
    '#/computer': [select(page, 'Level'), button(page, 'Ready')],
    [addressOf('Deep Water')]: [
      status(page),
      grid(page, 'Enemy waters'),
      button(page, 'Fire'),
      button(page, 'Move west'),
    ],
    [addressOf('Classic')]: [button(page, 'Play Again')],
    [`${addressOf('Classic')}/review`]: [page.getByRole('slider')],
    '#/pass': [button(page, 'Continue as Player 1')],
  };
  for (const [address, parts] of Object.entries(steps)) {
    await page.goto(site.url + address);
    for (const [screen, [width, height]] of Object.entries(SCREENS)) {
      await page.setViewportSize({ width, height });
      for (const part of parts) await expect(part, screen).toBeInViewport({ ratio: 0.99 });
      expect((await overflow(page)).across, screen).toBe(0);
      for (const field of await page.locator('select').all())
        expect(await field.evaluate(isCut), screen).toBe(false);
    }
  }
});

test('in forced colours a pressed button and a select can still be recognised', async ({
  page,
  site,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto(site.url + addressOf('Deep Water'));
  await button(page, 'Move west').click();
  const fill = (name) => button(page, name).evaluate((it) => getComputedStyle(it).backgroundColor);
  await expect(button(page, 'Move west')).toHaveAttribute('aria-pressed', 'true');
  expect(await fill('Move west')).not.toBe(await fill('Move east'));
  await page.goto(`${site.url}#/computer`);
  await expect(select(page, 'Rules')).toHaveCSS('appearance', 'auto');
});
