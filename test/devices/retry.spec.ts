// Trying a shot again in the review.
import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { alert, button, cell, cellNames, losingShots, playShots } from '../e2e/support/player.ts';
import { resign, startSolo, tabTo, winningShots } from '../e2e/support/player.ts';
import { slider } from '../e2e/support/review.ts';

/** Hits a ship, walks away from it, and opens the review at that mistake. Gives the cell that was hit. */
async function reviewMistake(page, site) {
  await page.goto(site.url);
  await startSolo(page);
  const [, hit] = await winningShots(page);
  const away = (await losingShots(page)).find(
    (name) => name[0] !== hit[0] && name.slice(1) !== hit.slice(1),
  );
  await playShots(page, [hit, away]);
  await resign(page);
  await button(page, 'Review').click();
  await slider(page).fill('3');
  return hit;
}

const retry = (page) => page.locator('bs-retry');
const verdict = (page) => retry(page).getByRole('status');

test.describe('by touch', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 660 } });

  test('a mistake is tried again with the ships hidden, until it is right', async ({
    page,
    site,
  }) => {
    const hit = await reviewMistake(page, site);
    await button(page, 'Try this shot again').tap();
    await expect(verdict(page)).toContainText('This is what you knew');
    const shown = await cellNames(retry(page), 'Enemy waters');
    expect(shown.filter((name) => !name.endsWith(', unknown'))).toEqual([`${hit}, hit`]);

    await cell(retry(page), hit).tap();
    await expect(alert(page)).toContainText('nothing new');
    await cell(retry(page), hit[0] === 'J' || hit.endsWith('10') ? 'A1' : 'J10').tap();
    await expect(verdict(page)).toContainText('Missed chance. A wounded ship was waiting');
    await expectAccessible(page, 'a shot tried again');
    await retry(page)
      .getByRole('gridcell', { name: /best cell$/ })
      .tap();
    await expect(verdict(page)).toContainText(/(Best|Good) shot/);

    await button(page, 'Close').tap();
    await button(page, 'Try this shot again').tap();
    await expect(verdict(page)).toContainText('This is what you knew');
  });
});

test('a mistake is tried again by keyboard, and other shots do not offer it', async ({
  page,
  site,
}) => {
  await reviewMistake(page, site);
  await tabTo(page, button(page, 'Try this shot again'), 'Enter');
  await tabTo(page, cell(retry(page), 'A1'), 'ArrowDown');
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toContainText('B1:');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Try this shot again')).toBeFocused();
  await slider(page).fill('2');
  await expect(button(page, 'Try this shot again')).toHaveCount(0);
});
