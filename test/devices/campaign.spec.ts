// The campaign, the coach in the history, and what follows from stars.
import { expectAccessible } from '../e2e/support/axe.ts';
import { backupOf, exportFile, importFile, savedGame } from '../e2e/support/backups.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { hunt, keyCell, tapCell, winOutright } from '../e2e/support/hunter.ts';
import { doubleTap, inDatabase } from '../e2e/support/outside.ts';
import { button, confirm, FITS, heading, overflow } from '../e2e/support/player.ts';
import { resign, resumeButtons, status, tabTo } from '../e2e/support/player.ts';
import { slider } from '../e2e/support/review.ts';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
const FIRST_CHAPTER = [
  'Follow the Smoke',
  'Cast a Wide Net',
  'Mind the Gaps',
  'Off the Shore',
  'Crowded Harbour',
  'The Cadet',
];

const missions = (page) => page.getByRole('list', { name: 'Missions' }).getByRole('listitem');
const buoy = (page, number) =>
  missions(page)
    .nth(number - 1)
    .getByRole('button');
const endHeading = (page) => heading(page, /You are the winner!|You lost!/);

async function playFirstChapter(page, site, press, fire) {
  await page.goto(site.url);
  await press(button(page, 'Campaign'));
  await expect(missions(page)).toHaveCount(25);
  for (const [index, title] of FIRST_CHAPTER.entries()) {
    await expect(heading(page, title)).toBeVisible();
    await expect(buoy(page, index + 2)).toHaveAccessibleName(/locked$/);
    await press(button(page, 'Start'));
    for (;;) {
      if (title === 'Off the Shore' || title === 'The Cadet') await press(button(page, 'Ready'));
      await hunt(page, fire);
      if ((await endHeading(page).textContent()).includes('winner')) break;
      await press(button(page, 'Play Again'));
    }
    await expect(page.getByRole('img', { name: /^[123] stars?$/ })).toBeVisible();
    await press(button(page, 'Next mission'));
  }
  await expect(heading(page, 'The Channels')).toBeVisible();
  await press(button(page, 'Home'));
  await expect(button(page, 'Campaign')).toContainText('The Channels');
}

test('a new player plays the first chapter by keyboard', ({ page, site }) =>
  playFirstChapter(page, site, (control) => tabTo(page, control, 'Enter'), keyCell));

test.describe('on a phone', () => {
  test.use(SMALL_PHONE);

  test('a new player plays the first chapter by touch', ({ page, site }) =>
    playFirstChapter(page, site, (control) => control.tap(), tapCell));

  test('a mission is listed once it has a shot, and a stuck player can go on', async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}#/campaign`);
    await buoy(page, 3).tap();
    await expect(page.getByText('Opens once you have tried mission 2.')).toBeVisible();
    await expect(button(page, 'Start')).toBeHidden();
    await expectAccessible(page, 'campaign');
    await buoy(page, 1).tap();
    await doubleTap(page, button(page, 'Start'));
    await expect(status(page)).toContainText('Your turn. Pick a cell');
    await expectAccessible(page, 'mission');
    await button(page, 'Home').tap();
    await expect(button(page, 'Campaign')).toBeVisible();
    await expect(resumeButtons(page)).toHaveCount(0);

    await button(page, 'Campaign').tap();
    await button(page, 'Start').tap();
    await hunt(page, tapCell, 1);
    await page.goBack();
    await expect(resumeButtons(page)).toHaveText(/Cadet · Mission 1/);
    await button(page, 'Campaign').tap();
    await button(page, 'Resume').tap();
    await expect(page.getByText('13 shots left')).toBeVisible();
    await resign(page);
    await button(page, 'Review').tap();
    await expect(slider(page)).toHaveAttribute('max', '1');
    await expect(heading(page, 'Review · Mission 1')).toBeVisible();
    await expect(status(page)).toContainText('Shot 1 · turn 1');
    await page.goBack();
    await button(page, 'Stuck? Go on to the next mission').tap();
    await expect(heading(page, 'Cast a Wide Net')).toBeVisible();
    await expect(button(page, 'Start')).toBeVisible();
  });

  test('every mission’s battle fits the screen', async ({ page, site }) => {
    for (let number = 1; number <= 25; number++) {
      await page.goto(`${site.url}#/campaign/${number}`);
      await button(page, 'Start').tap();
      await expect(button(page, 'Menu')).toBeVisible();
      if (await button(page, 'Ready').isVisible()) await button(page, 'Ready').tap();
      await expect(status(page)).toContainText('Your turn');
      await expect
        .configure({ soft: true, timeout: 2000 })
        .poll(() => overflow(page), `mission ${number}`)
        .toEqual(FITS);
    }
  });
});

test('the cells that the enemy will search are marked where the fleet is placed', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/campaign/4`);
  await button(page, 'Start').click();
  await expect(page.getByRole('gridcell', { name: /marked/ })).toHaveCount(20);
});

test('a hint costs the third star, and the result says so', async ({ page, site }) => {
  await page.goto(`${site.url}#/campaign`);
  await button(page, 'Start').click();
  await button(page, 'Hint').click();
  await expect(page.getByRole('img', { name: '2 stars' })).toBeVisible();
  await button(page, 'Hint').click();
  await winOutright(page);
  await expect(page.getByText('For the third star, do the same with no hint.')).toBeVisible();
});

test('stars, streak and rank survive export, wipe and import, and deleting warns of their loss', async ({
  page,
  site,
}) => {
  await page.clock.setFixedTime('2027-01-04T12:00Z');
  for (const route of ['campaign', 'daily']) {
    await page.goto(`${site.url}#/${route}`);
    await button(page, 'Start').click();
    await winOutright(page);
  }
  const expectProgress = async () => {
    await page.goto(site.url);
    await expect(page.locator('bs-rank')).toHaveText(/Deckhand\s+6 points to Lookout/);
    await expect(button(page, 'Daily')).toContainText('Done · streak 1');
    await expect(button(page, 'Campaign')).toContainText('Cast a Wide Net');
  };
  await expectProgress();
  await button(page, 'Settings').click();
  const backup = await exportFile(page);
  await inDatabase(page, (store) => store.clear());
  await page.goto(site.url);
  await page.reload();
  await expect(button(page, 'Campaign')).toContainText('Your first mission');
  await button(page, 'Settings').click();
  await importFile(page, backup);
  await expectProgress();

  await button(page, 'History').click();
  await expect(page.getByRole('button', { name: /^Review/ })).toHaveCount(2);
  await page.getByRole('button', { name: /^Delete/ }).click();
  await expect(page.locator('bs-dialog')).toContainText(
    'You would lose 3 stars. Your rank would fall from Deckhand to Recruit.',
  );
  await confirm(page, 'Delete');
  await expect(page.locator('bs-rank')).toContainText('Recruit');
  await button(page, 'Home').click();
  await expect(button(page, 'Campaign')).toContainText('Follow the Smoke');
});

test('the history charts accuracy, names a habit, and leads to the mission for it', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/settings`);
  await importFile(page, backupOf([1, 2, 3, 4].map((number) => savedGame(number))));
  await page.goto(`${site.url}#/history`);
  // These games were played as the Officer plays: it searches at random.
  await expect(heading(page, 'Bunched shots')).toBeVisible();
  await expect(page.getByRole('img', { name: /last 4 games.*accuracy is \d+%/ })).toBeVisible();
  await expectAccessible(page, 'history');
  await button(page, 'Train it: Cast a Wide Net').click();
  await button(page, 'Start').click();
  await expect(heading(page, 'Cadet · Mission 2')).toBeVisible();
});
