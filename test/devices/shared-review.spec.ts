// What a shared review says of how the game was played.
import { expect, test } from '../e2e/support/fixtures.ts';
import { field } from '../e2e/support/friends.ts';
import { button, grid, playShots, resign, startSolo, status } from '../e2e/support/player.ts';
import { winningShots } from '../e2e/support/player.ts';

async function sharedLink(page) {
  await button(page, 'Share').click();
  const link = await field(page, 'Link to this review').inputValue();
  await page.keyboard.press('Escape');
  return link;
}

test('hints are shown, whether the link is from the result or the review', async ({
  page,
  site,
  openDevice,
}) => {
  await page.goto(site.url);
  await startSolo(page);
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Hint:');
  await playShots(page, ['E5']);
  await resign(page);
  const link = await sharedLink(page);
  await button(page, 'Review').click();
  await expect(page.getByText('Played with 1 hint.')).toBeVisible();
  expect(await sharedLink(page)).toBe(link);
  await expect((await openDevice(link)).getByText('Played with 1 hint.')).toBeVisible();
});

test('a Drill names no opponent', async ({ page, site, openDevice }) => {
  await page.goto(site.url);
  await button(page, 'Torpedo Drill').click();
  await expect(status(page)).toContainText('Your turn');
  await playShots(page, await winningShots(page));
  const reader = await openDevice(await sharedLink(page));
  await expect(grid(reader, 'Enemy waters')).toBeVisible();
  await expect(reader.getByText('Player sank every ship.')).toBeVisible();
  await expect(reader.getByText('Officer')).toHaveCount(0);
});
