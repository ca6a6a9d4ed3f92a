// The game on small screens, on its side, zoomed in, and in forced colours.
import { sample } from '../samples/samples.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { fillDatabase } from '../e2e/support/outside.ts';
import {
  button,
  cell,
  FITS,
  gameOptions,
  grid,
  heading,
  overflow,
  radio,
} from '../e2e/support/player.ts';
import { resumeButtons, select, showTarget, status, target } from '../e2e/support/player.ts';

const SCREENS = {
  touch: {
    'a small phone': [320, 568],
    'a phone in its browser': [390, 664],
    'a small phone on its side': [568, 320],
    'a phone on its side': [844, 390],
    'a tablet': [820, 1180],
  },
  'a mouse': { 'a desktop at 200%': [640, 400] },
};

const addressOf = (kind) =>
  `#/game/${sample(1, 'as-shown.json').find((game) => game.kind.startsWith(kind)).id}`;

/** The steps that are too tall for the smallest screens. */
const MAY_SCROLL = {
  'a small phone': addressOf('Deep Water'),
  'a small phone on its side': '#/pass',
};

/** A phone widens its window to fit a page that is too wide, so `overflow` would not show that. */
const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

const isCut = (select) => {
  const { width } = select.getBoundingClientRect();
  select.style.width = 'max-content';
  const needed = select.getBoundingClientRect().width;
  select.style.width = '';
  return needed > width + 1;
};

const WAYS = [
  'Play the computer',
  'Play a friend',
  'Pass and play',
  'Torpedo Drill',
  'Torpedo Hunt',
];
const BATTLES = ['Salvo', 'Sea Battle', 'Deep Water', 'hunt', 'pass and play'];
/** In pixels. Ten cells that are any narrower cannot be read. */
const MIN_BOARD_WIDTH = { 'Enemy waters': 200, 'Your waters': 70 };

/** The pairs of controls that cover each other. */
function overlapping(controls) {
  const shown = controls.filter((control) => control.checkVisibility());
  const nameOf = ({ ariaLabel, id, textContent }) => ariaLabel ?? (id || textContent.trim());
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return shown.flatMap((one, index) =>
    shown
      .slice(index + 1)
      .filter((other) => overlap(one.getBoundingClientRect(), other.getBoundingClientRect()))
      .map((other) => `${nameOf(one)} and ${nameOf(other)}`),
  );
}

/** Shows Home, Place and each kind of battle, and calls `check` with each one's name at each size. */
async function tour(page, site, sizes, check) {
  const stopAt = async (name, sign) => {
    await sign.waitFor();
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      // Media queries report a change in the next frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await check(name, `${name} at ${width} × ${height}`);
    }
  };
  await page.goto(site.url);
  await stopAt('Home', resumeButtons(page).first());
  await button(page, 'Play the computer').click();
  await stopAt('Place', button(page, 'Ready'));
  await button(page, 'Clear').click();
  await stopAt('Place after Clear', page.getByRole('list', { name: 'Tray' }));
  await button(page, 'Shuffle').click();
  await button(page, 'Ready').click();
  await stopAt('Classic', grid(page, 'Enemy waters'));
  for (const kind of BATTLES) {
    await page.goto(site.url);
    await heading(page, /^Battleship$/).waitFor();
    await page.goto(site.url + addressOf(kind));
    if (kind === 'pass and play') await page.getByRole('button', { name: /^Continue as/ }).click();
    await stopAt(
      kind,
      kind === 'Deep Water' ? button(page, 'Move west') : grid(page, 'Enemy waters'),
    );
  }
}

const expectNoScrolling = (page, site, sizes) =>
  tour(page, site, sizes, async (screen, where) => {
    if (screen !== 'Home') return expect.soft(await overflow(page), where).toEqual(FITS);
    for (const part of [resumeButtons(page).first(), ...WAYS.map((way) => button(page, way))])
      await expect.soft(part, where).toBeInViewport({ ratio: 0.99 });
  });

async function expectUsable(page, where) {
  expect.soft(await pageWidth(page), where).toBe(page.viewportSize().width);
  const controls = page.locator('button, input, select, [role=grid]');
  expect.soft(await controls.evaluateAll(overlapping), where).toEqual([]);
  const boards = await page
    .locator('[role=grid]')
    .evaluateAll((all) => all.map(({ ariaLabel, offsetWidth }) => [ariaLabel, offsetWidth]));
  for (const [name, width] of boards)
    expect.soft(width, `${name}: ${where}`).toBeGreaterThanOrEqual(MIN_BOARD_WIDTH[name]);
}

const expectAllUsable = (page, site, sizes) =>
  tour(page, site, sizes, (_, where) => expectUsable(page, where));

test.beforeEach(({ page, site }) => fillDatabase(page, site, sample(1, 'storage.json')));

for (const [input, screens] of Object.entries(SCREENS))
  test.describe(() => {
    if (input === 'touch') test.use(PHONE);

    test(`on every screen with ${input}, what a step needs is in view together`, async ({
      page,
      site,
    }) => {
      const steps = {
        '#/': [heading(page, 'Battleship')],
        '#/computer': [gameOptions(page), button(page, 'Ready')],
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
        // A tap on a cell that has been fired at only aims, which brings up Fire.
        if (address === addressOf('Deep Water')) await cell(page, 'E5').click();
        for (const [screen, [width, height]] of Object.entries(screens)) {
          await page.setViewportSize({ width, height });
          for (const part of parts) {
            if (MAY_SCROLL[screen] === address) await part.scrollIntoViewIfNeeded();
            await expect(part, screen).toBeInViewport({ ratio: 0.99 });
          }
          expect(await pageWidth(page), screen).toBe(width);
          for (const field of await page.locator('select').all())
            expect(await field.evaluate(isCut), screen).toBe(false);
        }
      }
    });
  });

test('with a mouse at 1280 × 800, nothing needs scrolling', ({ page, site }) =>
  expectNoScrolling(page, site, [[1280, 800]]));

test.describe('by touch', () => {
  test.use(PHONE);

  test('from 360 × 640 up, nothing needs scrolling', ({ page, site }) =>
    expectNoScrolling(page, site, [
      [360, 640],
      [390, 660],
    ]));

  test('on smaller screens nothing overlaps, vanishes or is too wide', ({ page, site }) =>
    expectAllUsable(page, site, [
      [320, 568],
      [568, 320],
      [640, 400],
    ]));

  test('Target takes no room that Your waters needs', async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(site.url + addressOf('Sea Battle'));
    await showTarget(page);
    await expect(target(page)).toBeFocused();
    await expectUsable(page, 'with Target');
  });

  test('with a default font of 32 px nothing overlaps, vanishes or is too wide', async ({
    page,
    site,
  }) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await expectAllUsable(page, site, [[360, 640]]);
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  });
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
  await gameOptions(page).click();
  await radio(page, 'Custom').check();
  await expect(select(page, 'Length')).toHaveCSS('appearance', 'auto');
});
