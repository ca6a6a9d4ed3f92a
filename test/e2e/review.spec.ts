import { DEEP_WATER, SALVO } from '../../src/rules/rule-sets.ts';
import { expectAccessible } from './support/axe.ts';
import { backupOf, importFile, savedGame } from './support/backups.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { inDatabase } from './support/outside.ts';
import {
  button,
  cell,
  cellNames,
  heading,
  losingShots,
  playShots,
  startSolo,
  status,
  tabTo,
  winningShots,
} from './support/player.ts';
import { figure, openReview, slider } from './support/review.ts';

test('a solo game is reviewed by keyboard, earns a medal, and is shared as a link', async ({
  page,
  site,
  openDevice,
}) => {
  await page.goto(site.url);
  await startSolo(page);
  const [first, ...ships] = await winningShots(page);
  const [water] = await losingShots(page);
  await playShots(page, [first, water, ...ships]);
  await expect(page.getByRole('list', { name: 'New medals' })).toContainText('Sea Legs');
  await expectAccessible(page, 'result with medals');

  await openReview(page);
  await expect(figure(page, 'Luck')).toContainText(/\+\d+\.\d\s+17 hits/);
  await expect(page.getByText('You beat Officer.')).toBeVisible();
  await expect(status(page)).toContainText(`You hit ${first}.`);
  await expect(cell(page, ships[0])).toHaveAccessibleName(/unknown, \d+% chance, Carrier/);
  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText(/Shot 2 .*They (hit|missed)/s);
  await page.keyboard.press('ArrowRight');
  await expect(status(page)).toContainText(
    new RegExp(`You missed ${water}.*A wounded ship was waiting`, 's'),
  );
  expect(
    (await cellNames(page, 'Enemy waters')).filter((name) => name.endsWith('best cell')),
  ).toHaveLength(1);
  await expectAccessible(page, 'review');
  await page.keyboard.press('End');
  await expect(status(page)).toContainText('You sank the Destroyer');
  await tabTo(page, page.getByRole('button', { name: /wounded ship was waiting/ }), 'Enter');
  await expect(slider(page)).toHaveValue('3');
  await expect(
    page.getByRole('img', { name: /^You made 17 hits in 18 shots. They made/ }),
  ).toBeVisible();
  await tabTo(page, page.getByText('As a table'), 'Enter');
  await expect(page.getByRole('row').filter({ hasText: 'Shot 35' })).toContainText('17');

  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link to this review' }).inputValue();
  const reader = await openDevice(link);
  await expect(figure(reader, 'Accuracy')).toHaveText(await figure(page, 'Accuracy').textContent());
  await expect(status(reader)).toContainText(`Player hit ${first}.`);
  await expectAccessible(reader, 'shared review');
  await reader.goto(link.slice(0, -30));
  await expect(heading(reader, 'This link is cut short')).toBeVisible();
  await button(reader, 'Home').click();
  await expect(button(reader, 'History')).toBeVisible();
  expect(await inDatabase(reader, (store) => store.getAllKeys())).toEqual([]);

  await page.keyboard.press('Escape');
  await button(page, 'Back').click();
  await expect(heading(page, 'You are the winner!')).toBeVisible();
});

test.describe(() => {
  test.use(PHONE);

  test('the history adds up, and leads to a Deep Water review with its secret moves', async ({
    page,
    site,
  }) => {
    await page.goto(site.url);
    await button(page, 'History').click();
    await expect(heading(page, 'No finished games yet')).toBeVisible();
    await expectAccessible(page, 'empty history');

    const games = [...Array(9).keys()].map((number) =>
      savedGame(number + 1, number ? {} : { rules: SALVO, level: 'Cadet' }),
    );
    games.push(savedGame(10, { rules: DEEP_WATER }));
    const wins = games.filter(({ lines }) => lines.at(-3).entry.side === 1).length;
    await page.goto(`${site.url}#/settings`);
    await importFile(page, backupOf(games));
    await page.goto(`${site.url}#/history`);
    await expect(figure(page, 'Won')).toContainText(String(wins));
    await expect(figure(page, 'Lost')).toContainText(String(10 - wins));
    await expect(page.getByRole('table', { name: 'By rules' }).getByRole('rowheader')).toHaveText([
      'Classic',
      'Salvo',
      'Deep Water',
    ]);
    await expect(
      page.getByRole('img', { name: /^Of \d wins, the best took \d+ shots/ }),
    ).toBeVisible();
    await expect(page.getByRole('grid', { name: 'Where you hide' })).toBeVisible();
    await expectAccessible(page, 'history');

    await button(page, 'Older').click();
    await page.getByRole('button', { name: 'Delete Cadet · Salvo' }).click();
    await button(page, 'Delete').click();
    await expect(page.getByRole('table', { name: 'By level' }).getByRole('rowheader')).toHaveText([
      'Officer',
    ]);
    await button(page, 'Newer').click();

    await openReview(page, page.getByRole('button', { name: /^Review: Officer · Deep Water/ }));
    while (!(await status(page).textContent()).includes('secretly moved the fleet east')) {
      expect(Number(await slider(page).inputValue())).toBeLessThan(
        Number(await slider(page).getAttribute('max')),
      );
      await page.keyboard.press('ArrowRight');
    }
    expect((await cellNames(page, 'Enemy waters')).join()).toContain('quarters');
    await expectAccessible(page, 'review of Deep Water');
    await button(page, 'Back').click();
    await expect(heading(page, 'Your record')).toBeVisible();
  });
});

test('shots make sounds and vibrations until they are switched off, which is remembered', async ({
  page,
  context,
  site,
}) => {
  await context.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = (pattern) => window.felt.push(String(pattern));
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...when) {
      // Sounds are made in an offline context, which nobody hears. Each has a length of its own.
      if (this.context instanceof AudioContext) window.heard.push(this.buffer.length);
      start.apply(this, when);
    };
  });
  const effects = () =>
    page.evaluate(() => ({ felt: [...new Set(window.felt)], heard: [...new Set(window.heard)] }));
  const switchSound = async (on) => {
    const checkbox = page.getByRole('checkbox', { name: 'Sound and vibration' });
    await button(page, 'Menu').click();
    await expect(checkbox).toBeChecked({ checked: !on });
    await checkbox.setChecked(on);
    await button(page, 'Close').click();
  };
  await page.goto(site.url);
  await startSolo(page);
  const ships = await winningShots(page);
  await switchSound(false);
  await playShots(page, ships.slice(0, 1));
  await page.reload();
  await playShots(page, ships.slice(1, 2));
  expect(await effects()).toEqual({ felt: [], heard: [] });

  await switchSound(true);
  await playShots(page, [(await losingShots(page))[0], ...ships.slice(2)]);
  await expect(heading(page, 'You are the winner!')).toBeVisible();
  await expect.poll(async () => (await effects()).felt.length).toBe(4);
  // The gun, a splash, an explosion, a sinking and the win.
  expect((await effects()).heard).toHaveLength(5);
});
