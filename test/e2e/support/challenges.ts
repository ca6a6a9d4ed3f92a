// Friends who play by links.
import { expect } from '@playwright/test';
import { bothReady, exchange, field, openFriends } from './friends.ts';
import { storedFleet } from './outside.ts';
import { button, chooseOptions, status, typeShot, untilShotShown, untilText } from './player.ts';

export const linkIn = (page, name) => field(page, name).inputValue();

/** As a tap on a link in a chat does, it loads the page afresh. */
export async function follow(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
}

export async function sendChallenge(page, name, rules = 'Quick') {
  await openFriends(page, name);
  await chooseOptions(page, { rules });
  await button(page, 'Send a challenge').click();
  await button(page, 'Ready').click();
  return linkIn(page, 'Challenge link');
}

export async function accept(page, link, name) {
  await follow(page, link);
  await field(page, 'Your name').fill(name);
  await button(page, 'Accept').click();
}

export async function beginHunt(page, link, name) {
  await accept(page, link, name);
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
}

export async function fireAt(page, names) {
  for (const name of names) {
    await untilText(status(page), /Your turn/);
    await typeShot(page, name);
    await untilShotShown(page, name);
  }
}

export async function inviteByLink(page, name) {
  await openFriends(page, name);
  await chooseOptions(page, { rules: 'Quick' });
  await button(page, 'Invite by link').click();
  return linkIn(page, 'Invitation link');
}

/** Ann invites Ben to a Quick game by link, and both are ready to fire. Gives the link. */
export async function beginInRoom(ann, ben) {
  const link = await inviteByLink(ann, 'Ann');
  await accept(ben, link, 'Ben');
  await bothReady(ann, ben);
  return link;
}

/** Each in turn hits the other's ships, from number `from` up to `to`. Ann wins at 7. */
export async function playQuick(ann, ben, from, to) {
  const targets = [(await storedFleet(ben)).flat(), (await storedFleet(ann)).flat()];
  for (let round = from; round < to; round++) {
    await exchange(ann, ben, targets[0][round]);
    if (round < 6) await exchange(ben, ann, targets[1][round]);
  }
}

export async function expectFairPlay(...pages) {
  for (const page of pages) await expect(page.getByText('Fair play verified')).toBeVisible();
}
