// Fingers, mice and keyboards, used as people do use them.
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { allRows, fillDatabase, SHORT_GAMES, storedFleet } from '../e2e/support/outside.ts';
import { alert, button, cell, cellNames, chooseOptions } from '../e2e/support/player.ts';
import { gameOptions, setSize, shotsAt, startSolo, status } from '../e2e/support/player.ts';
import { tabTo, typeShot } from '../e2e/support/player.ts';
import { middleOf, tapAt } from '../e2e/support/taps.ts';

const ownCell = (page, name) => cell(page, name, 'Your waters');
const size = (page, name) => page.getByRole('spinbutton', { name });

const shipCells = async (page) =>
  (await cellNames(page, 'Your waters'))
    .filter((name) => !/, (empty|unknown)$/.test(name))
    .map((name) => name.split(',')[0]);

const expectShipAt = (page, cells) => expect.poll(() => shipCells(page)).toEqual(cells);

/** Opens Place with one ship, from B2 to B3. */
async function placeOneShip(page, site) {
  const [key, setup] = SHORT_GAMES;
  const value = { ...setup.value, draft: [{ row: 1, col: 1, rotation: 0 }] };
  await fillDatabase(page, site, [[key, { ...setup, value }]]);
  await page.goto(`${site.url}#/computer`);
  await expectShipAt(page, ['B2', 'B3']);
}

/** Gives a function that says, for each such event so far, whether the page kept it from the browser. */
async function watchPrevented(page, type) {
  const events = await page.evaluateHandle((type) => {
    const events = [];
    addEventListener(type, (event) => events.push(event), { capture: true });
    return events;
  }, type);
  return () => events.evaluate((all) => all.map(({ defaultPrevented }) => defaultPrevented));
}

/** Gives a function that starts, moves or ends touches, each of which is `{ id, x, y }`. */
async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
}

async function expectOnlyPencilMarkAt(page, name) {
  const marked = page.getByRole('gridcell', { name: /pencilled/ });
  const expectMark = async () => {
    await expect(marked).toHaveAccessibleName(`${name}, unknown, pencilled as no ship`);
    await expect(shotsAt(page, 'Enemy waters')).toHaveCount(0);
  };
  await expectMark();
  await expect.poll(async () => JSON.stringify(await allRows(page))).toContain('pencil-marks');
  await page.reload();
  await expectMark();
}

test.describe('by touch', () => {
  test.use(PHONE);

  test('after typing a size and tapping at Ready, the battle has the fleet that was shown', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#/computer`);
    const ready = await middleOf(button(page, 'Ready'));
    const shown = await shipCells(page);
    expect(shown).toHaveLength(17);
    await gameOptions(page).tap();
    await size(page, 'Columns').focus();
    await page.keyboard.type('12');
    // Ready is behind the dialog, so this tap only closes that.
    await tapAt(page, ready);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(gameOptions(page)).toContainText('10 × 12');
    await expectShipAt(page, shown);
    await button(page, 'Ready').tap();
    await expect(status(page)).toContainText('Your turn');
    expect((await storedFleet(page, 0)).flat().sort()).toEqual(shown.toSorted());
  });

  test('a ship can be dragged while a thumb rests on the edge', async ({ page, site }) => {
    await placeOneShip(page, site);
    const touch = await fingersOn(page);
    const thumb = { id: 0, x: 2, y: 600 };
    const fingerAt = async (name) => ({ id: 1, ...(await middleOf(ownCell(page, name))) });
    await touch('touchStart', thumb);
    await touch('touchStart', thumb, await fingerAt('B2'));
    for (const name of ['C3', 'D4', 'E5']) await touch('touchMove', thumb, await fingerAt(name));
    await touch('touchEnd', await fingerAt('E5'));
    await expectShipAt(page, ['E5', 'E6']);
  });

  test('a long press pencils a cell, fires nothing, and is kept', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    const touch = await fingersOn(page);
    await touch('touchStart', await middleOf(cell(page, 'C4')));
    await expect(cell(page, 'C4')).toHaveAccessibleName(/pencilled/);
    await touch('touchEnd');
    await expectOnlyPencilMarkAt(page, 'C4');
  });
});

test.describe('by mouse', () => {
  test('a right click cancels a drag, and opens no menu', async ({ page, site }) => {
    await placeOneShip(page, site);
    const menusPrevented = await watchPrevented(page, 'contextmenu');
    await ownCell(page, 'B2').hover();
    await page.mouse.down();
    const { x, y } = await middleOf(ownCell(page, 'E5'));
    await page.mouse.move(x, y, { steps: 3 });
    await expect(status(page)).toContainText('picked up');
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
    await page.mouse.up();
    await expect(status(page)).not.toContainText('picked up');
    await expectShipAt(page, ['B2', 'B3']);
    expect(await menusPrevented()).toEqual([true]);
  });

  test('a right click pencils a cell, fires nothing, and is kept', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    await cell(page, 'C4').click({ button: 'right' });
    await expectOnlyPencilMarkAt(page, 'C4');
  });

  test('a hint takes the place of an earlier refusal', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    await button(page, 'Fire').click();
    await expect(alert(page)).toContainText('Type a row letter');
    await button(page, 'Hint').click();
    const sentence = status(page).getByText('Hint: your best chance');
    // Text that is only for a screen reader is one pixel wide.
    expect((await sentence.boundingBox()).width).toBeGreaterThan(100);
    await expect(page.getByText('Type a row letter')).toHaveCount(0);
  });

  test('Torpedo Options forgets what was not applied', async ({ page, site }) => {
    await page.goto(`${site.url}#/drill`);
    const hydrophone = page.getByRole('checkbox', { name: /^Hydrophone/ });
    await button(page, 'Options').click();
    await setSize(page, 'Rows', 7);
    await setSize(page, 'Torpedoes', 1);
    await hydrophone.uncheck();
    await button(page, 'Start a new game').click();
    await expect(page.getByRole('dialog').or(alert(page))).toHaveCount(2);
    await button(page, 'Close').click();
    await button(page, 'Options').click();
    await expect(size(page, 'Rows')).toHaveValue('10');
    await expect(size(page, 'Torpedoes')).toHaveValue('25');
    await expect(hydrophone).toBeChecked();
    await expect(alert(page).filter({ hasText: /\S/ })).toHaveCount(0);
  });
});

test.describe('by keyboard', () => {
  test('a ship that is still held at Ready starts where it is drawn', async ({ page, site }) => {
    await placeOneShip(page, site);
    await ownCell(page, 'B2').press('Enter');
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    await tabTo(page, button(page, 'Ready'), 'Enter');
    await expect(status(page)).toContainText('Your turn');
    expect(await storedFleet(page, 0)).toEqual([['D3', 'D4']]);
  });

  test('R turns a ship on a Russian layout', async ({ page, site }) => {
    await placeOneShip(page, site);
    await ownCell(page, 'B2').focus();
    const session = await page.context().newCDPSession(page);
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key: 'к', code: 'KeyR' });
    await expectShipAt(page, ['B2', 'C2']);
  });

  test('Alt+F is left to the browser, and F fires the salvo', async ({ page, site }) => {
    await page.goto(`${site.url}#/computer`);
    await chooseOptions(page, { rules: 'Salvo' });
    await button(page, 'Ready').click();
    for (const name of ['A1', 'A2', 'A3', 'A4', 'A5']) await cell(page, name).press('Enter');
    await expect(status(page)).toContainText('5 of 5 picked');
    const keysPrevented = await watchPrevented(page, 'keydown');
    await page.keyboard.press('Alt+f');
    expect(await keysPrevented()).toEqual([false, false]);
    // A salvo that had been fired could not be changed.
    await cell(page, 'A5').press('Enter');
    await expect(status(page)).toContainText('4 of 5 picked');
    await expect(shotsAt(page, 'Enemy waters')).toHaveCount(0);
    await cell(page, 'A6').press('Enter');
    await page.keyboard.press('f');
    await expect(shotsAt(page, 'Enemy waters')).toHaveCount(5);
  });

  test('Target reads a Cyrillic А as A', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    await typeShot(page, '\u04107');
    await expect(cell(page, 'A7')).toHaveAccessibleName(/^A7, (miss|hit)/);
  });

  test('P pencils a cell, fires nothing, and is kept', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    await cell(page, 'C4').press('p');
    await expectOnlyPencilMarkAt(page, 'C4');
  });
});
