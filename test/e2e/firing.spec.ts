import { expect, PHONE, test } from './support/fixtures.ts';
import { doubleTap, setPause, nonDefaultEntries, storedFleet } from './support/outside.ts';
import {
  alert,
  askToResign,
  button,
  cell,
  cellNames,
  chooseOptions,
  gameOptions,
  losingShots,
  overflow,
  playShots,
  playShotsBy,
  resumeButtons,
  showTarget,
  startSolo,
  status,
  target,
  typeShot,
} from './support/player.ts';

const ownShots = async (page) =>
  (await nonDefaultEntries(page)).filter(({ type, side }) => type === 'fire' && side === 0).length;

test.describe('in a new game', () => {
  test.beforeEach(async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
  });

  test('a bad shot gets a reason and costs nothing', async ({ page }) => {
    const [[oldHit]] = await storedFleet(page, 1);
    await playShots(page, [oldHit]);
    const before = await nonDefaultEntries(page);
    await cell(page, oldHit).click();
    await expect(alert(page)).toHaveText('Space is already selected.');
    await typeShot(page, 'a20');
    await expect(alert(page)).toHaveText(
      'A20 is outside the playing field. Rows are A to J and columns 1 to 10.',
    );
    await typeShot(page, 'there');
    await expect(alert(page)).toContainText('such as B7');
    await expect(target(page)).toHaveValue('there');
    await expect(status(page)).toContainText('Your turn');
    expect(await nonDefaultEntries(page)).toEqual(before);
  });

  test('after a hit, nothing in the page says which ship it was or where the rest lies', async ({
    page,
  }) => {
    const [, , cruiser] = await storedFleet(page, 1);
    const markup = (selector) =>
      page.locator(selector).evaluate(({ shadowRoot }) => shadowRoot.innerHTML);
    const list = await markup('bs-fleet-list.enemy-fleet');
    await playShots(page, [cruiser[1]]);
    const known = (await cellNames(page, 'Enemy waters')).filter(
      (name) => !name.endsWith(', unknown'),
    );
    expect(known).toEqual([`${cruiser[1]}, hit`]);
    expect(await markup('bs-fleet-list.enemy-fleet')).toBe(list);
    expect(await markup('bs-board.enemy-board')).not.toMatch(/Cruiser|data-ship|class="hull"/);
    await expect(status(page)).not.toContainText('Cruiser');

    await playShots(page, [cruiser[0], cruiser[2]]);
    await expect(
      page.getByRole('list', { name: 'Their fleet' }).getByRole('listitem').nth(2),
    ).toContainText('Sunk');
    const turns = page.getByRole('region', { name: 'Log' }).getByRole('listitem');
    await expect(turns).toHaveText([
      /Turn 3\s+You sank the Cruiser at \w+\s+They (hit|missed)/,
      /Turn 2/,
      /Turn 1/,
    ]);
  });

  test('looking at the rules, or cancelling Resign, leaves the game untouched', async ({
    page,
  }) => {
    await playShots(page, ['E5']);
    const before = await nonDefaultEntries(page);
    await button(page, 'Officer · Classic').click();
    await expect(page.getByText('Each side fires one shot a turn.')).toBeVisible();
    await button(page, 'Close').click();
    await askToResign(page);
    await button(page, 'Cancel').click();
    expect(await nonDefaultEntries(page)).toEqual(before);
  });
});

test('the log of a long game holds every turn in order, and scrolls to the first', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/computer`);
  await chooseOptions(page, { level: 'Cadet' });
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
  await playShots(page, (await losingShots(page)).slice(0, 52));
  const log = page.getByRole('region', { name: 'Log' });
  const turns = log.locator('[role=listitem] b');
  await expect(turns).toHaveText(Array.from({ length: 52 }, (_, n) => `Turn ${52 - n}`));
  await expect(turns.first()).toBeInViewport();
  await log.press('End');
  await expect(turns.last()).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [gesture, perform] of Object.entries({
    'a double tap': (page) => doubleTap(page, cell(page, 'E5')),
    'a double click': (page) => cell(page, 'E5').dblclick(),
    'a tap during the computer’s turn': async (page) => {
      await cell(page, 'E5').tap();
      await expect(status(page)).toContainText('Officer’s turn');
      await cell(page, 'F6').tap();
    },
  }))
    test(`${gesture} makes one shot and no stray message`, async ({ page, site }) => {
      await setPause(page, 3_600_000);
      await page.goto(site.url);
      await startSolo(page);
      await perform(page);
      await expect(status(page)).toContainText('Officer’s turn');
      await expect(alert(page)).toHaveCount(0);
      expect(await ownShots(page)).toBe(1);
    });

  test('Enter held in the Target field fires once', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    await showTarget(page);
    await target(page).fill('B7');
    await page.keyboard.down('Enter');
    await expect(status(page)).toContainText(/Your turn.*They/);
    await page.keyboard.down('Enter');
    await expect(alert(page)).toHaveCount(0);
    expect(await ownShots(page)).toBe(1);
  });

  test('at 320 px nothing overflows, and the first tap on a small cell aims', async ({
    page,
    site,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(site.url);
    await startSolo(page);
    await cell(page, 'C3').tap();
    await cell(page, 'C4').tap();
    await expect(status(page)).toContainText('Aiming at C4');
    expect(await ownShots(page)).toBe(0);
    await playShotsBy(() => cell(page, 'C4').tap(), page, ['C4']);
    expect(await ownShots(page)).toBe(1);
    expect((await overflow(page)).across).toBe(0);
  });

  test('a large board zooms by pinch, and pans to a typed shot', async ({
    page,
    context,
    site,
  }) => {
    await page.goto(site.url);
    await button(page, 'Play the computer').tap();
    await chooseOptions(page, { rows: 26, cols: 26 });
    await button(page, 'Ready').tap();
    const { x, y, width } = await cell(page, 'E5').boundingBox();
    const fingers = await context.newCDPSession(page);
    const apart = (gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    for (const [type, touchPoints] of [
      ['touchStart', apart(15)],
      ['touchMove', apart(30)],
      ['touchMove', apart(45)],
      ['touchEnd', []],
    ])
      await fingers.send('Input.dispatchTouchEvent', { type, touchPoints });
    await expect
      .poll(async () => (await cell(page, 'E5').boundingBox()).width)
      .toBeCloseTo(width * 3, 0);
    await expect(cell(page, 'Z26')).not.toBeInViewport();
    await playShots(page, ['Z26']);
    await expect(cell(page, 'Z26')).toBeInViewport();
  });

  test('a setting asks to aim first always, and is kept', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    await button(page, 'Menu').tap();
    await page.getByRole('checkbox', { name: 'Confirm shots' }).check();
    await button(page, 'Close').tap();
    await playShots(page, ['A1']);
    await page.reload();
    await button(page, 'Menu').tap();
    await expect(page.getByRole('checkbox', { name: 'Confirm shots' })).toBeChecked();
    await button(page, 'Close').tap();
    await cell(page, 'C4').tap();
    await expect(status(page)).toContainText('Aiming at C4');
    await playShotsBy(() => button(page, 'Fire').tap(), page, ['C4']);
    expect(await ownShots(page)).toBe(2);
  });
});

test('a board too small is refused at once, and Play Again keeps the one chosen', async ({
  page,
  site,
}) => {
  const field = (name) => page.getByRole('spinbutton', { name });
  await page.goto(site.url);
  await button(page, 'Play the computer').click();
  await gameOptions(page).click();
  await field('Rows').fill('27');
  await field('Rows').blur();
  await expect(alert(page)).toContainText('from 1 to 26');
  await field('Rows').fill('4');
  await field('Columns').fill('4');
  await field('Columns').blur();
  await expect(alert(page)).toHaveText(
    'A 4 × 4 board is too small for this fleet. The nearest that works is 4 × 5.',
  );
  await field('Rows').fill('8');
  await field('Columns').fill('9');
  await expect(field('Columns')).toHaveValue('9');
  for (const name of ['Rows', 'Columns']) await field(name).fill('4');
  await button(page, 'Done').click();
  await expect(alert(page)).toContainText('too small');
  await expect(page.getByRole('dialog', { name: 'Game options' })).toBeVisible();
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(alert(page)).toContainText('too small');
  await button(page, 'Ready').click();
  await button(page, 'Use 4 × 5').click();
  await button(page, 'Done').click();
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
  expect((await cellNames(page, 'Enemy waters')).at(-1)).toBe('D5, unknown');
  await playShots(page, (await storedFleet(page, 1)).flat());
  await button(page, 'Play Again').click();
  await expect(gameOptions(page)).toContainText('4 × 5');
});

test.describe('taps while the screen changes', () => {
  test.use(PHONE);

  test('the second half of a double tap on Resume fires nothing', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    await button(page, 'Home').tap();
    await doubleTap(page, resumeButtons(page), () =>
      expect(status(page)).toContainText('Your turn'),
    );
    await playShots(page, ['A1']);
    expect(await ownShots(page)).toBe(1);
  });

  test('Done stays under the finger when leaving Rows resizes the board', async ({
    page,
    site,
  }) => {
    await page.goto(site.url);
    await button(page, 'Play the computer').tap();
    await gameOptions(page).tap();
    await page.getByRole('spinbutton', { name: 'Rows' }).fill('7');
    await button(page, 'Done').tap();
    await button(page, 'Ready').tap();
    await expect(status(page)).toContainText('Your turn');
    expect((await cellNames(page, 'Enemy waters')).at(-1)).toBe('G10, unknown');
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
  });

  test('on a short screen a refusal is in view beside whose turn it is', async ({ page, site }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(site.url);
    await startSolo(page);
    await typeShot(page, 'A20');
    await expect(alert(page)).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('Your turn.')).toBeInViewport({ ratio: 1 });
  });
});
