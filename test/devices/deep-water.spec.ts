import { expect, test } from '../e2e/support/fixtures.ts';
import { bothReady, exchange, openFriends, pairByText } from '../e2e/support/friends.ts';
import { quartersOf, storedFleet } from '../e2e/support/outside.ts';
import { button, chooseOptions, losingShots, status } from '../e2e/support/player.ts';

test('Deep Water on two devices: the opponent’s page is the same with and without a move', async ({
  openDevice,
}) => {
  const [ann, ben] = [await openDevice(), await openDevice()];
  await openFriends(ann, 'Ann');
  await openFriends(ben, 'Ben');
  await chooseOptions(ann, { rules: 'Deep Water' });
  await pairByText(ann, ben);
  await bothReady(ann, ben);
  const [sweeper, destroyer] = quartersOf(await storedFleet(ben));
  const [water] = (
    await losingShots(ann, [await storedFleet(ann), await storedFleet(ben)].flat(2))
  ).filter((name) => name[0] === 'A');
  for (const name of [sweeper, destroyer, destroyer]) {
    await exchange(ann, ben, name);
    await exchange(ben, ann, water);
  }
  // Each shot adds a line to the log, which is closed. All else must be as it was after the last one.
  const pageAfterShot = async () => {
    await exchange(ann, ben, water);
    await expect(status(ben)).toContainText('Your turn');
    const seen = await ben.locator('bs-battle').ariaSnapshot();
    await exchange(ben, ann, water);
    return seen;
  };
  const held = await pageAfterShot();
  await expect(status(ann)).toContainText('Your turn');
  await button(ann, 'Move south').tap();
  expect(await pageAfterShot()).toBe(held);
  await expect(ann.getByText('1 secret move left')).toBeVisible();
});
