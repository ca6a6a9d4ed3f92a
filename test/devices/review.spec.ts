import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { bothReady, openFriends, pairByText, playRounds } from '../e2e/support/friends.ts';
import { button, cellNames, status } from '../e2e/support/player.ts';
import { figure, openReview } from '../e2e/support/review.ts';

test('a two-device game is reviewed by keyboard, and the link lasts for a rematch', async ({
  openDevice,
}) => {
  const [ann, ben] = [await openDevice(), await openDevice()];
  await openFriends(ann, 'Ann');
  await openFriends(ben, 'Ben');
  await pairByText(ann, ben);
  await bothReady(ann, ben);
  await playRounds(ann, ben);
  await expect(ben.getByText('Fair play verified')).toBeVisible();

  await openReview(ben);
  await expect(status(ben)).toContainText(/Shot 2 .*You hit/s);
  await expect(figure(ben, 'Luck')).toContainText('16 hits');
  await ben.keyboard.press('Home');
  for (const waters of ['Enemy waters', 'Your waters'])
    expect((await cellNames(ben, waters)).filter((name) => name.includes('Carrier'))).toHaveLength(
      5,
    );
  await expectAccessible(ben, 'review of a game with a friend');
  await ben.goBack();
  for (const page of [ann, ben]) await button(page, 'Play Again').click();
  await bothReady(ann, ben);
});
