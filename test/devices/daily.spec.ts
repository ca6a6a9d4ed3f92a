// The Daily: its result, its one try, and the clock.
import { expectAccessible } from '../e2e/support/axe.ts';
import { expectPinnedDaily, expectPinnedWeek } from '../e2e/support/dailies.ts';
import { expect, PHONE, prepare, test } from '../e2e/support/fixtures.ts';
import { hunt, keyCell, tapCell, winOutright } from '../e2e/support/hunter.ts';
import { gameId } from '../e2e/support/outside.ts';
import { askToResign, button, cell, confirm, FITS } from '../e2e/support/player.ts';
import { heading, marksOn, overflow, playShots, resumeButtons } from '../e2e/support/player.ts';
import { status, tabTo, winningShots } from '../e2e/support/player.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const streak = (page) => page.getByRole('figure', { name: 'Streak', exact: true });

test.use({ timezoneId: 'America/New_York' });

/** Sets the clock, which then runs, and opens the Daily's screen afresh. */
async function visitAt(page, site, time) {
  await page.clock.setSystemTime(time);
  await page.goto('about:blank');
  await page.goto(`${site.url}#/daily`);
}

async function winAt(page, site, time) {
  await visitAt(page, site, time);
  await button(page, 'Start').click();
  await winOutright(page);
}

async function playToSharedText(page, site, press, fire) {
  await page.clock.setSystemTime('2027-01-04T09:00-05:00');
  await page.goto(site.url);
  await press(button(page, 'Daily'));
  await expect(heading(page, 'Patrol')).toBeVisible();
  await expectAccessible(page, 'daily');
  await press(button(page, 'Start'));
  await hunt(page, fire);
  await expect(page.getByText('Your streak is 1 day.')).toBeVisible();
  await expect(button(page, 'Play Again')).toBeHidden();
  await press(button(page, 'Share'));
  const [title, score, accuracy, squares, link] = (await field(page, 'Result').inputValue()).split(
    '\n',
  );
  expect([title, link]).toEqual(['Battleship Daily 2027-01-04 · Patrol', `${site.url}#/daily`]);
  expect(score).toMatch(new RegExp(`^${[...squares].length} shots, par 23`));
  expect(accuracy).toMatch(/^Accuracy \d+%$/);
  expect(squares.replaceAll('🟦', '')).toBe('🟥'.repeat(10));
  await expect(field(page, 'Link to this review')).toHaveCount(0);
  await expectAccessible(page, 'result');
}

test('a Daily is played to its shared text by keyboard', ({ page, site }) =>
  playToSharedText(page, site, (control) => tabTo(page, control, 'Enter'), keyCell));

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a Daily is played to its shared text by touch', ({ page, site }) =>
    playToSharedText(page, site, (control) => control.tap(), tapCell));

  test('each kind fits the screen, and so does Home with one to resume', async ({ page, site }) => {
    for (let date = 10; date < 17; date++) {
      await visitAt(page, site, `2027-01-${date}T09:00-05:00`);
      await button(page, 'Start').tap();
      await expect(status(page)).toContainText('Your turn');
      await expect.poll(() => overflow(page)).toEqual(FITS);
    }
    await winAt(page, site, '2027-01-18T09:00-05:00');
    await visitAt(page, site, '2027-01-19T09:00-05:00');
    await button(page, 'Start').tap();
    await playShots(page, ['A1']);
    await page.goto(site.url);
    await expect(button(page, 'Daily')).toContainText('Echoes · streak 1');
    for (const control of [
      resumeButtons(page),
      button(page, 'Campaign'),
      button(page, 'Torpedo Hunt'),
    ])
      await expect(control).toBeInViewport({ ratio: 1 });
  });
});

test('Chromium deals the pinned Dailies', ({ page, site }) => expectPinnedWeek(page, site.url));

test('Auckland and Honolulu have one puzzle on one date, and two at one moment', async ({
  browser,
  site,
  faults,
}) => {
  const puzzleIn = async (timezoneId, time) => {
    const context = await browser.newContext({ timezoneId });
    await prepare(context, { seed: timezoneId.length, pauseMs: 0, faults });
    const page = await context.newPage();
    await visitAt(page, site, time);
    await button(page, 'Start').click();
    await expect(status(page)).toContainText('Your turn');
    const puzzle = [await expectPinnedDaily(page), await winningShots(page)];
    await context.close();
    return puzzle;
  };
  const auckland = await puzzleIn('Pacific/Auckland', '2027-01-06T00:10+13:00');
  expect(auckland[0]).toBe('islands');
  expect(await puzzleIn('Pacific/Honolulu', '2027-01-06T23:50-10:00')).toEqual(auckland);
  expect((await puzzleIn('Pacific/Honolulu', '2027-01-06T00:10+13:00'))[0]).toBe('echoes');
});

test('midnight in mid-game keeps the puzzle and the streak, and frees the review link', async ({
  page,
  site,
}) => {
  await visitAt(page, site, '2027-01-04T23:55-05:00');
  await button(page, 'Start').click();
  await button(page, 'Hint').click();
  await expect(button(page, 'Hint')).toHaveAttribute('aria-pressed', 'true');
  await hunt(page, (_, name) => playShots(page, [name]), 2);
  await page.clock.setSystemTime('2027-01-05T00:05-05:00');
  await page.reload();
  await winOutright(page);
  await expect(page.getByText('Your streak is 1 day.')).toBeVisible();
  await button(page, 'Share').click();
  await expect(field(page, 'Result')).toHaveValue(/2027-01-04[^]*· 1 hint\n/);
  await page.goto(await field(page, 'Link to this review').inputValue());
  await expect(heading(page, /Review/)).toBeVisible();

  await winAt(page, site, '2027-01-05T00:10-05:00');
  await expect(page.getByText('Your streak is 2 days.')).toBeVisible();
});

test('a screen left open over midnight turns to the new Daily', async ({ page, site }) => {
  await page.clock.install({ time: '2027-01-04T23:58-05:00' });
  await page.goto(`${site.url}#/daily`);
  await expect(heading(page, 'Patrol')).toBeVisible();
  await page.clock.fastForward('03:00');
  await expect(heading(page, 'Echoes')).toBeVisible();
});

test('daylight saving and a clock set back lose nothing, and a past day mends nothing', async ({
  page,
  site,
}) => {
  for (const time of ['03-13T23:50-05:00', '03-14T23:50-04:00', '03-15T00:05-04:00'])
    await winAt(page, site, `2027-${time}`);
  await expect(page.getByText('Your streak is 3 days.')).toBeVisible();

  await visitAt(page, site, '2027-03-13T12:00-05:00');
  await expect(streak(page)).toContainText('3');
  await expect(button(page, 'See the result')).toBeVisible();
  await expect(page.getByRole('radio', { name: /March 15.*10 shots/ })).toBeEnabled();
  await expect(page.getByRole('radio', { name: /March 16/ })).toBeDisabled();

  await visitAt(page, site, '2027-03-17T12:00-04:00');
  await page.getByRole('radio', { name: /March 16/ }).check();
  await button(page, 'Start').click();
  await winOutright(page);
  await expect(page.getByText('A past day does not add to a streak.')).toBeVisible();
  await button(page, 'Other days').click();
  await expect(streak(page)).toContainText('0');
  await expect(page.getByRole('figure', { name: 'Best streak' })).toContainText('3');
});

test('two tabs play one game', async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await visitAt(tab, site, '2027-01-04T09:00-05:00');
  await Promise.all([page, other].map((tab) => button(tab, 'Start').click()));
  for (const tab of [page, other]) await expect(status(tab)).toContainText('Your turn');
  expect(gameId(other)).toBe(gameId(page));
  await playShots(page, ['A1']);
  await expect(cell(other, 'A1')).toHaveAccessibleName(/miss|hit/);
});

test('a bad start cannot be dodged by a reload, by deleting or by giving up', async ({
  page,
  site,
}) => {
  await visitAt(page, site, '2027-01-04T09:00-05:00');
  await button(page, 'Start').click();
  await hunt(page, (_, name) => playShots(page, [name]), 3);
  const marks = await marksOn(page);
  await page.goto(site.url);
  await expect(resumeButtons(page)).toHaveText(/Daily, Jan 4/);
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(0);
  await visitAt(page, site, '2027-01-04T09:05-05:00');
  await expect(page.getByRole('radio', { name: /January 4.*begun/ })).toBeChecked();
  await button(page, 'Resume').click();
  await expect.poll(() => marksOn(page)).toEqual(marks);

  await askToResign(page);
  await expect(page.getByText('A Daily cannot be tried again')).toBeVisible();
  await confirm(page, 'Resign');
  await button(page, 'Review').click();
  await expect(heading(page, /Review/)).toBeVisible();
  await button(page, 'Share').click();
  await expect(field(page, 'Result')).toHaveValue(/Gave up after 3 shots/);
  await expect(field(page, 'Link to this review')).toHaveCount(0);
  await visitAt(page, site, '2027-01-04T09:10-05:00');
  await expect(button(page, 'See the result')).toBeVisible();
  await expect(button(page, 'Start')).toHaveCount(0);
  await expect(streak(page)).toContainText('0');
});

test('a hunt that begins in mid-battle says where the wounded ship is', async ({ page, site }) => {
  await visitAt(page, site, '2027-01-10T09:00-05:00');
  await button(page, 'Start').click();
  await expect(status(page)).toContainText('Your turn');
  const [hit] = (await marksOn(page))[0].filter((mark) => mark.endsWith('hit'));
  await expect(status(page)).toContainText(`You hit ${hit.split(',')[0]}.`);
});
