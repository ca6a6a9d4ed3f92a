// What is stored, and what is shown about the past, after Back, a reload or an import.
import { storedBestSetting } from '../../src/modes/torpedo/settings.ts';
import { SALVO, TORPEDO_DRILL } from '../../src/rules/rule-sets.ts';
import {
  backupOf,
  exportFile,
  importFile,
  resignedGame,
  savedGame,
} from '../e2e/support/backups.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { field } from '../e2e/support/friends.ts';
import { allRows } from '../e2e/support/outside.ts';
import {
  alert,
  button,
  cellNames,
  chooseOptions,
  confirm,
  gameOptions,
  heading,
  losingShots,
  playShots,
  radio,
  resign,
  resumeButtons,
  select,
  setSize,
  shotsAt,
  startSolo,
  status,
  typeShot,
  winningShots,
} from '../e2e/support/player.ts';

async function winDrill(page, shots) {
  await button(page, 'Torpedo Drill').click();
  await expect(status(page)).toContainText('Your turn');
  await playShots(page, [
    ...(await losingShots(page)).slice(0, shots - 5),
    ...(await winningShots(page)),
  ]);
}

test.beforeEach(({ page, site }) => page.goto(site.url));

test('a win counts as the best although Back was pressed before its result', async ({ page }) => {
  await winDrill(page, 7);
  await expect(page.getByText('New personal best: 7 shots')).toBeVisible();
  await page.goBack();
  await winDrill(page, 5);
  await page.goBack();
  await winDrill(page, 6);
  await expect(heading(page, 'You are the winner!')).toBeVisible();
  await expect(page.getByText(/personal best/i)).toHaveText('Personal best: 5 shots');
});

test('of two stored bests an import keeps the better', async ({ page, site }) => {
  const { name } = storedBestSetting(TORPEDO_DRILL);
  await button(page, 'Settings').click();
  for (const shots of [13, 7, 9])
    await importFile(page, backupOf([], { [name]: { shots, game: 'old' } }));
  await page.goto(`${site.url}#/drill`);
  await expect(page.getByText(/personal best/i)).toHaveText('Personal best: 7 shots');
});

test('a made-up name and an untouched setup survive a reload, and give way to a backup’s', async ({
  page,
  site,
}) => {
  await button(page, 'Play a friend').click();
  const madeUp = await field(page, 'Your name').inputValue();
  await expect.poll(async () => JSON.stringify(await allRows(page))).toContain(madeUp);
  await page.reload();
  await expect(field(page, 'Your name')).toHaveValue(madeUp);
  await page.goto(`${site.url}#/computer`);
  await expect(gameOptions(page)).toContainText('Classic');

  await page.goto(`${site.url}#/settings`);
  await importFile(page, backupOf([], { name: 'Ann', 'solo-setup': { rules: SALVO, draft: [] } }));
  await page.goto(`${site.url}#/friend`);
  await expect(button(page, 'Invite')).toBeVisible();
  await expect(field(page, 'Your name')).toHaveValue('Ann');
  await page.goto(`${site.url}#/computer`);
  await expect(gameOptions(page)).toContainText('Salvo');
});

test('a torpedo game with no shot is not listed or exported, and is used again', async ({
  page,
}) => {
  for (let visit = 0; visit < 3; visit++) {
    await button(page, 'Torpedo Drill').click();
    await expect(status(page)).toContainText('Your turn');
    await page.goBack();
  }
  await expect(button(page, 'Torpedo Drill')).toBeVisible();
  await expect(resumeButtons(page)).toHaveCount(0);
  expect((await allRows(page)).filter(([[list]]) => list === 'unfinished')).toHaveLength(1);
  await button(page, 'Settings').click();
  expect(JSON.parse(await exportFile(page)).games).toEqual([]);
});

test('five wins, four by resignation: the medal and the chart say why they differ from the streak', async ({
  page,
  site,
}) => {
  const won = [1, 2, 3, 4, 5]
    .map((number) => savedGame(number))
    .find(({ lines }) => lines.at(-3).entry.side === 1);
  await button(page, 'Settings').click();
  await importFile(page, backupOf([won, ...[11, 12, 13, 14].map(resignedGame)]));
  await page.goto(`${site.url}#/history`);
  await expect(page.getByRole('figure', { name: 'Win streak', exact: true })).toContainText('5');
  await expect(page.getByRole('listitem').filter({ hasText: 'Fair Winds' })).toContainText(
    /A win by resignation does not count.\s+Not earned yet/,
  );
  await expect(page.getByText('The chart begins')).toContainText(
    'two wins in which you sank the whole fleet. 4 wins by resignation are left out.',
  );
});

test('a layout that still fits stays, after a reload and with another column', async ({ page }) => {
  const ships = async () =>
    (await cellNames(page, 'Your waters')).filter((name) => !name.endsWith('empty'));
  await button(page, 'Play the computer').click();
  await button(page, 'Shuffle').click();
  const before = await ships();
  await allRows(page);
  await page.reload();
  await chooseOptions(page, { cols: 11 });
  await expect(page.getByRole('gridcell')).toHaveCount(110);
  expect(await ships()).toEqual(before);
});

for (const start of ['Play the computer', 'Play a friend'])
  test(`${start}: a custom fleet that does not fit is kept, with its message, until it is corrected`, async ({
    page,
  }) => {
    await button(page, start).click();
    await gameOptions(page).click();
    await radio(page, 'Custom').check();
    await setSize(page, 'Rows', 2);
    for (let ship = 0; ship < 3; ship++) await button(page, 'Add ship').click();
    await expect(alert(page)).toContainText('A 2 × 10 board is too small');
    await allRows(page);
    await page.reload();
    await expect(alert(page)).toContainText('A 2 × 10 board is too small');
    await gameOptions(page).click();
    await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(8);

    await button(page, 'Use 3 × 10').click();
    await allRows(page);
    await page.reload();
    await expect(gameOptions(page)).toContainText('Custom · 3 × 10');
    await expect(alert(page)).toHaveCount(0);
  });

test('pass and play: after Play Again and Back, the first player starts the next game', async ({
  page,
}) => {
  const begin = async (first, second) => {
    for (const name of [first, second]) {
      await button(page, `Continue as ${name}`).click();
      await button(page, 'Ready').click();
    }
    await expect(page.getByText('They fire first.')).toBeVisible();
  };
  await button(page, 'Pass and play').click();
  await begin('Player 1', 'Player 2');
  await button(page, 'Continue as Player 1').click();
  await resign(page);
  await button(page, 'Play Again').click();
  await expect(field(page, 'Player 1')).toBeVisible();
  await page.goBack();

  await button(page, 'Pass and play').click();
  await begin('Player 1', 'Player 2');
  await expect(heading(page, 'Pass the device to Player 1')).toBeVisible();
  await page.goBack();
  await button(page, 'Pass and play').click();
  await field(page, 'Player 1').fill('Ann');
  await field(page, 'Player 2').fill('Ben');
  await begin('Ann', 'Ben');
  await expect(heading(page, 'Pass the device to Ann')).toBeVisible();
});

test('each delete that fails is told, and the game stays until one succeeds', async ({ page }) => {
  const deleteGame = async () => {
    await page.getByRole('button', { name: /^Delete/ }).click();
    await confirm(page, 'Delete');
  };
  const notice = alert(page).filter({ hasText: 'could not be deleted' });
  await startSolo(page);
  await button(page, 'Home').click();
  const repair = await page.evaluateHandle(() => {
    const real = IDBObjectStore.prototype.delete;
    IDBObjectStore.prototype.delete = () => {
      throw new DOMException('The disk failed', 'UnknownError');
    };
    return () => (IDBObjectStore.prototype.delete = real);
  });
  for (let attempt = 0; attempt < 2; attempt++) {
    await deleteGame();
    await expect(notice).toBeVisible();
    await button(page, 'Dismiss').last().click();
    await expect(notice).toHaveCount(0);
    await expect(resumeButtons(page)).toHaveCount(1);
  }
  await repair.evaluate((repair) => void repair());
  await deleteGame();
  await expect(resumeButtons(page)).toHaveCount(0);
  await expect(alert(page)).toHaveCount(0);
});

test('Sea Battle on 4 × 12 is too small', async ({ page }) => {
  await button(page, 'Play the computer').click();
  await gameOptions(page).click();
  await radio(page, 'Sea Battle').check();
  await setSize(page, 'Columns', 12);
  await setSize(page, 'Rows', 4);
  await expect(alert(page)).toHaveText(
    'A 4 × 12 board is too small for this fleet. The nearest that works is 5 × 12.',
  );
});

test('after Dismiss, a failed write of something else is told again', async ({ page }) => {
  await button(page, 'Settings').click();
  await field(page, 'Your name').waitFor();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await field(page, 'Your name').fill('Ann');
  await button(page, 'Dismiss').click();
  await expect(alert(page)).toHaveCount(0);
  await select(page, 'Theme').selectOption('Dark');
  await expect(alert(page)).toContainText('Storage is full');
});

test.describe('when a write finds that the database is lost', () => {
  /** As in WebKit, but with no `close` event. Later pages stay lost while `localStorage.lost` is set. */
  const loseDatabase = (page) => page.evaluate(() => void (window.lost = true));
  test.beforeEach(async ({ page, site }) => {
    await page.addInitScript(() => {
      window.lost = Boolean(localStorage.lost);
      for (const [owner, name] of [
        [IDBFactory, 'open'],
        [IDBDatabase, 'transaction'],
      ]) {
        const real = owner.prototype[name];
        owner.prototype[name] = function (...args) {
          if (!window.lost) return real.apply(this, args);
          throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
        };
      }
    });
    await page.goto(`${site.url}?again`);
    await startSolo(page);
    await playShots(page, ['A1']);
  });

  test('the shot is never shown, and the reloaded page says so', async ({ page }) => {
    await loseDatabase(page);
    await typeShot(page, 'B2');
    await expect(page.getByText('your last action did not happen')).toBeVisible();
    await expect(shotsAt(page, 'Enemy waters')).toHaveCount(1);
  });

  test('while it stays lost, the history and Export say so; once it has worked, a loss reloads again', async ({
    page,
  }) => {
    await page.evaluate(() => (localStorage.lost = 1));
    await loseDatabase(page);
    await typeShot(page, 'B2');
    await expect(alert(page)).toContainText('has lost its storage');
    await button(page, 'Home').click();
    await button(page, 'History').click();
    await expect(page.getByText('Your stored games cannot be read now')).toBeVisible();
    await expect(page.getByText('No finished games yet')).toHaveCount(0);
    await button(page, 'Home').click();
    await button(page, 'Settings').click();
    await button(page, 'Export').click();
    await expect(page.getByText('no backup was made')).toBeInViewport();

    await page.evaluate(() => (window.lost = !delete localStorage.lost));
    await button(page, 'Home').click();
    await resumeButtons(page).click();
    await playShots(page, ['B2']);
    await loseDatabase(page);
    await typeShot(page, 'C3');
    await expect(page.getByText('your last action did not happen')).toBeVisible();
    await expect(shotsAt(page, 'Enemy waters')).toHaveCount(2);
  });
});

test('a custom game’s map that was replaced by a typed size stays replaced', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/computer`);
  await gameOptions(page).click();
  for (const name of ['Custom', 'Atoll']) await radio(page, name).check();
  await setSize(page, 'Rows', 8);
  for (const name of ['Quick', 'Custom']) await radio(page, name).check();
  await expect(radio(page, 'Open sea')).toBeChecked();
});

test('a game given up before its battle is no defeat, in the question or the result', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/pass`);
  for (const name of ['Continue as Player 1', 'Ready']) await button(page, name).click();
  await expect(button(page, 'Continue as Player 2')).toBeVisible();
  await page.goto(site.url);
  await page.getByRole('button', { name: /^Resign/ }).click();
  await expect(page.getByText('nobody wins')).toBeVisible();
  await confirm(page, 'Resign');
  await expect(button(page, 'Play Again')).toBeVisible();
  await expect(page.locator('bs-result-picture')).toHaveCount(0);
});

test('two tabs keep each other’s pencil marks', async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(site.url);
    await startSolo(tab);
  }
  for (const [index, tab] of [page, other].entries()) {
    await tab.getByRole('gridcell', { name: 'B2' }).first().press('p');
    const marks = async () => (await allRows(tab)).find(([key]) => key[1] === 'pencil-marks');
    await expect.poll(async () => (await marks())?.[1].value.length).toBe(index + 1);
  }
});
