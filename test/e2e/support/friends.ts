// Two people at two devices.
import { expect } from '@playwright/test';
import { nonDefaultEntries, storedFleet } from './outside.ts';
import { button, confirm, heading, status, target, typeShot, untilText } from './player.ts';

export const field = (page, name) => page.getByRole('textbox', { name });
/** Where there is a camera, the text fields are one tap away. */
async function showField(page, name) {
  const more = button(page, "Can't scan?").and(page.locator('[aria-expanded=false]'));
  // The button goes, and the field appears, if the camera turns out to be missing.
  const fieldOrButton = field(page, name).or(more).first();
  await fieldOrButton.waitFor();
  await expect(async () => {
    if (await field(page, name).isVisible()) return;
    await fieldOrButton.click();
    expect(await field(page, name).isVisible()).toBe(true);
  }).toPass({ intervals: [50], timeout: 60_000 });
  return field(page, name);
}

export const codeOf = async (page) => (await showField(page, 'Your code')).inputValue();

export async function paste(page, text) {
  await (await showField(page, 'Their code')).fill(text);
  await button(page, 'Connect').click();
}

export async function openFriends(page, name) {
  await button(page, 'Play a friend').click();
  if (name) await field(page, 'Your name').fill(name);
}

/** Goes as far as the guest showing its answer, and returns that. */
export async function inviteAndJoin(inviter, guest) {
  await button(inviter, 'Invite').click();
  await button(guest, 'Join').click();
  await paste(guest, await codeOf(inviter));
  return codeOf(guest);
}

export const pairByText = async (inviter, guest) =>
  paste(inviter, await inviteAndJoin(inviter, guest));

/** With an invitation on both screens, the second answers the first. */
export async function answerInvitation(first, second) {
  const [invitation, unused] = [await codeOf(first), await codeOf(second)];
  await paste(second, invitation);
  await expect.poll(() => codeOf(second)).not.toBe(unused);
  await paste(first, await codeOf(second));
}

/** Two devices with names, paired by text and ready to fire. */
export async function beginBattle(ann, ben) {
  await openFriends(ann, 'Ann');
  await openFriends(ben, 'Ben');
  await pairByText(ann, ben);
  await bothReady(ann, ben);
  return [ann, ben];
}

/** Resigns or deletes the first game that Home lists. */
export async function fromHome(page, action) {
  await page
    .getByRole('button', { name: new RegExp(`^${action}`) })
    .first()
    .click();
  await confirm(page, action);
}

export const friendRow = (page, name) =>
  page.getByRole('list', { name: 'Friends' }).getByRole('button', { name: new RegExp(`^${name}`) });

export async function bothReady(...pages) {
  for (const page of pages) await button(page, 'Ready').click();
  for (const page of pages) await expect(status(page)).toContainText(/Your turn|’s turn/);
}

const isHeldBack = (page) =>
  target(page).evaluateAll((fields) => fields.some(({ value }) => value !== ''));

/** Fires, and waits until both screens show the answer. */
export async function exchange(shooter, other, name) {
  // After an outage the link may still switch to its spare connection. A shot typed meanwhile is
  // not fired, and stays in the field.
  do {
    await untilText(status(shooter), /Your turn/);
    await typeShot(shooter, name);
  } while (await isHeldBack(shooter));
  for (const page of [shooter, other]) await untilText(status(page), new RegExp(`at ${name}[.!]`));
}

const ownFleet = async (page) => (await storedFleet(page)).flat();

/** Each in turn fires at the other's ships from number `from` up to `to`. The starter wins at 17. */
export async function playRounds(starter, second, from = 0, to = 17) {
  const targets = [await ownFleet(second), await ownFleet(starter)];
  for (let round = from; round < to; round++) {
    await exchange(starter, second, targets[0][round]);
    if (round < 16) await exchange(second, starter, targets[1][round]);
  }
}

/** Both see the end of a game in which no shot missed, and hold the same 33 shots, each once. */
export async function expectVerifiedEnd(winner, loser) {
  await expect(heading(winner, 'You are the winner!')).toBeVisible();
  await expect(heading(loser, 'You lost!')).toBeVisible();
  const turns = [];
  for (const page of [winner, loser]) {
    await expect(page.getByText('Fair play verified')).toBeVisible();
    turns.push(
      (await nonDefaultEntries(page)).filter(({ type }) => type === 'fire' || type === 'report'),
    );
  }
  expect(turns[0]).toHaveLength(66);
  expect(turns[0]).toEqual(turns[1]);
}
