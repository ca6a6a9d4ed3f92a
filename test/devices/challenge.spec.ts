// Challenges by link, on a static host under a sub-path.
import { expectAccessible } from '../e2e/support/axe.ts';
import { exportFile, importFile } from '../e2e/support/backups.ts';
import { beginHunt, fireAt, follow, linkIn, sendChallenge } from '../e2e/support/challenges.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { codeOf, field, friendRow, openFriends, paste } from '../e2e/support/friends.ts';
import { allRows, setPause, storedFleet } from '../e2e/support/outside.ts';
import { alert, button, chooseOptions, grid, heading, resign } from '../e2e/support/player.ts';
import { resumeButtons, shotsAt, status } from '../e2e/support/player.ts';

test.use({ path: '/games/battleship/' });

const quickly = (context) => setPause(context, 0);
const fleetOf = async (page, side) => (await storedFleet(page, side)).flat();

async function pasteLink(page, text) {
  await field(page, 'Link from a friend').fill(text);
  await button(page, 'Open').click();
}

async function expectNoFleet(page, title) {
  await expect(heading(page, title)).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(0);
}

test('three browsers play a challenge through, and it enters History, the score and a backup', async ({
  openDevice,
  site,
}) => {
  const [ann, ben, safari] = [
    await openDevice(),
    await openDevice(),
    await openDevice(site.url, quickly),
  ];
  const challenge = await sendChallenge(ann, 'Ann');
  expect(challenge).toMatch(`${site.url}#/challenge/`);
  await expectAccessible(ann, 'a challenge to send');
  await button(ann, 'Home').click();
  await expect(resumeButtons(ann)).toHaveText(/Your challenge.*Waiting for a reply.*Their turn/s);
  await follow(ann, challenge);
  await expect(field(ann, 'Challenge link')).toHaveValue(challenge);

  await beginHunt(ben, challenge, 'Ben');
  const ships = await fleetOf(ben, 0);
  const miss = ['A1', 'B2', 'C3', 'D4', 'E5', 'F6', 'A6', 'F1'].find(
    (name) => !ships.includes(name),
  );
  await fireAt(ben, [miss, ships[0]]);
  await follow(ben, site.url);
  await expect(resumeButtons(ben)).toHaveText(/Ann.*Turn 3.*Your turn/s);
  await follow(ben, challenge);
  await expect(shotsAt(ben, 'Enemy waters')).toHaveCount(2);
  await fireAt(ben, ships.slice(1));
  const reply = await linkIn(ben, 'Reply link');
  await follow(ben, reply);
  await expectNoFleet(ben, 'You sank their fleet in 8 shots');

  await follow(safari, reply);
  await expect(status(safari)).toContainText(`They missed at ${miss}`);
  const targets = await fleetOf(safari, 1);
  await fireAt(safari, targets.slice(0, 2));
  await follow(safari, reply);
  await expect(shotsAt(safari, 'Enemy waters')).toHaveCount(2);
  await fireAt(safari, targets.slice(2));
  await expect(heading(safari, 'You are the winner!')).toBeVisible();
  await expectAccessible(safari, 'a result to send');
  await button(safari, 'Review').click();
  await safari.getByRole('slider').waitFor();
  const result = await linkIn(safari, 'Result link');

  await pasteLink(ben, `Ann wrote:\n> ${result.slice(0, 70)}\n> ${result.slice(70)} Well played`);
  await expect(heading(ben, 'You lost!')).toBeVisible();
  for (const page of [ben, safari]) {
    await expect(page.getByText('Played on trust')).toBeVisible();
    await expect(page.getByText('Fair play verified')).toHaveCount(0);
  }
  await follow(ben, result);
  await button(ben, 'Review').click();
  await expect(ben.getByRole('slider')).toHaveAttribute('max', '14');
  await ben.goBack();
  await button(ben, 'Play Again').click();
  await button(ben, 'Ready').click();
  await expect(heading(ben, /Your fleet is ready: Quick/)).toBeVisible();

  await follow(ben, `${site.url}#/settings`);
  const file = await exportFile(ben);
  const phone = await openDevice(`${site.url}#/settings`);
  await importFile(phone, file);
  await follow(phone, `${site.url}#/history`);
  await expect(phone.getByRole('button', { name: /^Review: Ann/ })).toContainText(
    'Played on trust',
  );
  await follow(phone, `${site.url}#/friend`);
  await expect(friendRow(phone, 'Ann')).toContainText('you 0, them 1');
  await friendRow(phone, 'Ann').click();
  await expect(phone).toHaveURL(/#\/challenge$/);
});

test('two replies to one challenge are two games, giving up resigns, and others see no fleet', async ({
  openDevice,
  site,
}) => {
  const [ann, ben, cy] = [
    await openDevice(site.url, quickly),
    await openDevice(),
    await openDevice(),
  ];
  const challenge = await sendChallenge(ann, 'Ann');
  await beginHunt(ben, challenge, 'Ben');
  await fireAt(ben, ['A1']);
  await resign(ben);
  const bens = await linkIn(ben, 'Reply link');

  await follow(cy, challenge);
  await expect(button(cy, 'Accept')).toBeVisible();
  await expectAccessible(cy, 'a challenge received');
  await follow(cy, bens);
  await expectNoFleet(cy, 'This reply is for Ann');
  await beginHunt(cy, challenge, 'Cyrus');
  await fireAt(cy, await fleetOf(cy, 0));
  const cys = await linkIn(cy, 'Reply link');
  expect(cys.length).toBe(bens.length);

  await pasteLink(ann, cys);
  await expect(grid(ann, 'Enemy waters')).toBeVisible();
  await follow(ann, site.url);
  await openFriends(ann);
  await button(ann, 'Join').click();
  await paste(ann, bens);
  await fireAt(ann, ['A1']);
  await expect(ann.getByText('They resigned.')).toBeVisible();
  await follow(cy, await linkIn(ann, 'Result link'));
  await expectNoFleet(cy, 'This result is for Ben');
  await follow(ann, site.url);
  await expect(resumeButtons(ann)).toHaveText([/Cyrus.*Your turn/s]);
});

test('a pairing code can be pasted like any other link', async ({ openDevice }) => {
  const [ann, ben] = [await openDevice(), await openDevice()];
  for (const page of [ann, ben]) await openFriends(page);
  await button(ann, 'Invite').click();
  await pasteLink(ben, await codeOf(ann));
  await paste(ann, await codeOf(ben));
  await expect(button(ben, 'Ready')).toBeVisible();
});

test('rules that do not qualify say why, and a bad link names its fault and changes nothing', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await openFriends(page, 'Ann');
  await expect(button(page, 'Invite by link')).toHaveCount(0);
  for (const [rules, why] of [
    ['Salvo', /salvo cannot be played as a challenge/],
    ['Deep Water', /fleets move/],
  ]) {
    await chooseOptions(page, { rules });
    await button(page, 'Send a challenge').click();
    await expect(alert(page)).toHaveText(why);
  }
  await pasteLink(page, 'hello');
  await expect(alert(page).last()).toContainText('no Battleship link');
  await follow(page, site.url);
  const link = await sendChallenge(page, 'Ann', 'Sea Battle');

  const before = await allRows(page);
  for (const [bad, title] of [
    [link.slice(0, -9), 'This link is cut short'],
    [link.toLowerCase(), 'This link cannot be read'],
    [link.replace('challenge', 'reply'), 'This link cannot be read'],
    [link + 'A'.repeat(600_000), 'This link is too long'],
  ]) {
    await follow(page, bad);
    await expect(heading(page, title)).toBeVisible();
  }
  expect(await allRows(page)).toEqual(before);
  await follow(page, `${link.replace('#', '%23')}).`);
  await expect(field(page, 'Challenge link')).toHaveValue(link);
});

test('the screen that makes a challenge opens from its address, and after a reload', async ({
  openDevice,
  site,
}) => {
  const page = await openDevice(`${site.url}#/challenge`);
  await expect(button(page, 'Ready')).toBeVisible();
  await page.reload();
  await button(page, 'Ready').click();
  await expect(button(page, 'Copy')).toBeVisible();
});
