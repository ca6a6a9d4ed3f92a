// Plays the built game and writes down all that it stores and sends, as a new set of samples.
import { mkdirSync, writeFileSync } from 'node:fs';
import { exportFile } from '../e2e/support/backups.ts';
import { accept, beginHunt, fireAt, follow, inviteByLink } from '../e2e/support/challenges.ts';
import { linkIn, playQuick, sendChallenge } from '../e2e/support/challenges.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { bothReady, codeOf, field, openFriends, playRounds } from '../e2e/support/friends.ts';
import { inviteAndJoin } from '../e2e/support/friends.ts';
import { winOutright } from '../e2e/support/hunter.ts';
import { allRows, gameId, storedFleet } from '../e2e/support/outside.ts';
import { button, heading, marksOn, playShots, resign, status } from '../e2e/support/player.ts';
import { cell, cellNames, chooseOptions, typeShot, winningShots } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';
import { SAMPLE_SETS } from './samples.ts';

const FOLDER = `${import.meta.dirname}/${SAMPLE_SETS.length + 1}`;
const write = (file, text) => writeFileSync(`${FOLDER}/${file}`, text);
const writeList = (file, list) =>
  write(file, `[\n${list.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`);

/** What a page sends to the server's lobby and receives from it, in order. */
function recordFrames(page) {
  const frames = [];
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => frames.push({ sent: String(payload) }));
    socket.on('framereceived', ({ payload }) => payload && frames.push({ heard: String(payload) }));
  });
  return frames;
}

test('samples of every format', async ({ openDevice, site }) => {
  mkdirSync(FOLDER);
  const server = await runServer(['--port', '0']);
  const [ann, ben] = [await openDevice(server.url), await openDevice(server.url)];
  const games = [];
  const note = async (kind, over = false) => {
    await expect(over ? button(ann, 'Review') : status(ann)).toContainText(/Review|Your turn/);
    games.push({ kind, id: gameId(ann), over, marks: await marksOn(ann) });
  };
  const solo = async (rules, level, rows = 10) => {
    await ann.goto(`${server.url}#/computer`);
    await chooseOptions(ann, { rules, level, rows });
    await button(ann, 'Ready').click();
    await expect(status(ann)).toContainText('Your turn');
  };

  const recordings = [recordFrames(ann), recordFrames(ben)];
  await openFriends(ann, 'Zoë');
  await openFriends(ben, 'Ben');
  await button(ann, 'Challenge Ben').click();
  await button(ben, 'Accept').click();
  await bothReady(ann, ben);
  await playRounds(ann, ben, 0, 2);
  await ben.reload();
  await playRounds(ann, ben, 2, 5);
  await resign(ben);
  await expect(ann.getByText('Fair play verified')).toBeVisible();
  await note('a friend, who resigned', true);
  for (const page of [ann, ben]) await button(page, 'Play Again').click();
  for (const page of [ann, ben]) await expect(button(page, 'Ready')).toBeVisible();
  recordings.forEach((frames, index) =>
    writeList(`${['inviter', 'guest'][index]}-talk.json`, frames),
  );
  await bothReady(ann, ben);
  await typeShot(ben, 'A1');
  await note('a friend');
  await ben.close();
  await ann.goto('about:blank');

  await solo('Classic', 'Officer');
  await button(ann, 'Hint').click();
  await expect(status(ann)).toContainText('Hint:');
  await playShots(ann, await winningShots(ann));
  await note('Classic, won with a hint', true);
  await button(ann, 'Review').click();
  await button(ann, 'Share').click();
  write('shared-link.txt', `${await field(ann, 'Link to this review').inputValue()}\n`);

  await solo('Salvo', 'Captain');
  for (const name of ['A1', 'B2', 'C3', 'D4', 'E5', '']) await typeShot(ann, name);
  await expect(status(ann)).toContainText(/Your turn.*They/s);
  await note('Salvo');
  await solo('Sea Battle', 'Cadet', 12);
  await playShots(ann, (await winningShots(ann)).slice(0, 5));
  await note('Sea Battle, 12 × 10');
  await solo('Custom', 'Officer');
  await playShots(ann, ['J10']);
  await note('Custom');
  await solo('Deep Water', 'Admiral');
  const [sweeper, destroyer] = await storedFleet(ann, 1);
  await playShots(ann, [sweeper[0], destroyer[1]]);
  await typeShot(ann, destroyer[1]);
  await expect(status(ann)).toContainText(/Your turn.*You may now move/s);
  await button(ann, 'Move south').click();
  await playShots(ann, ['E5']);
  await expect(ann.getByText('1 secret move left')).toBeVisible();
  await note('Deep Water, after a move');
  await solo('Quick', 'Cadet', 6);
  await playShots(ann, ['B2']);
  await cell(ann, 'F6').press('p');
  await expect(cell(ann, 'F6')).toHaveAccessibleName(/pencilled/);
  await note('Quick, with a pencil mark');
  for (const kind of ['drill', 'hunt']) {
    await ann.goto(`${server.url}#/${kind}`);
    await playShots(ann, ['C3', 'H8']);
    await note(kind);
  }
  await ann.goto(`${server.url}#/pass`);
  for (const step of ['Continue as Player 1', 'Ready', 'Continue as Player 2', 'Ready'])
    await button(ann, step).click();
  await button(ann, 'Continue as Player 1').click();
  await typeShot(ann, 'F6');
  await expect(status(ann)).toContainText('Your turn, Player 2');
  await note('pass and play');

  await solo('Arsenal', 'Cadet');
  const ships = await winningShots(ann);
  const open = (await cellNames(ann, 'Enemy waters')).flatMap(
    (name) => /^\w+(?=, unknown)/.exec(name) ?? [],
  );
  const water = open.filter((name) => !ships.includes(name));
  await playShots(ann, water.slice(0, 6));
  await typeShot(ann, 'sonar H5');
  await expect(status(ann)).toContainText(/Your turn.*onar.*They/s);
  await note('Arsenal, after a sonar');

  await ann.goto(`${server.url}#/daily`);
  await button(ann, 'Start').click();
  await winOutright(ann);
  await note('a Daily, won', true);
  await ann.goto(`${server.url}#/campaign`);
  await button(ann, 'Start').click();
  await winOutright(ann);
  await note('a mission, won', true);
  await button(ann, 'Next mission').click();
  await button(ann, 'Start').click();
  await playShots(ann, ['C3']);
  await note('a mission');

  const cy = await openDevice(server.url);
  await ann.goto(server.url);
  await sendChallenge(ann, 'Zoë', 'Classic');
  games.push({
    kind: 'a challenge that awaits replies',
    id: gameId(ann),
    over: false,
    marks: await marksOn(ann),
  });
  await ann.goto(server.url);
  const links = { challenge: await sendChallenge(ann, 'Zoë') };
  await beginHunt(cy, links.challenge, 'Cy');
  await fireAt(cy, (await storedFleet(cy, 0)).flat());
  links.reply = await linkIn(cy, 'Reply link');
  await follow(ann, links.reply);
  await expect(status(ann)).toContainText('Your turn');
  await fireAt(ann, (await storedFleet(ann, 1)).flat().slice(0, -1));
  links.result = await linkIn(ann, 'Result link');
  await note('a challenge, lost', true);
  await cy.goto(server.url);
  await beginHunt(ann, await sendChallenge(cy, 'Cy'), 'Zoë');
  await fireAt(ann, ['A1']);
  await note('a hunt for a challenge');

  await ann.goto(server.url);
  links.room = await inviteByLink(ann, 'Zoë');
  await accept(cy, links.room, 'Cy');
  await bothReady(ann, cy);
  await playQuick(ann, cy, 0, 2);
  await note('a friend in a room');
  write('links.json', `${JSON.stringify(links, null, 2)}\n`);
  await cy.close();
  await ann.goto('about:blank');

  await ann.goto(`${server.url}#/history`);
  await expect(heading(ann, 'Your record')).toBeVisible();
  await ann.goto(`${server.url}#/settings`);
  await ann.getByRole('combobox', { name: 'Language' }).selectOption('English');
  await ann.getByRole('combobox', { name: 'Theme' }).selectOption('Dark');
  await ann.getByRole('combobox', { name: 'Computer’s pace' }).selectOption('Quick');
  await ann.getByRole('checkbox', { name: 'Sound and vibration' }).uncheck();
  await ann.getByRole('checkbox', { name: 'Remarks' }).uncheck();
  await ann.getByRole('checkbox', { name: 'Confirm shots' }).check();
  write('backup.json', await exportFile(ann));
  writeList('storage.json', await allRows(ann));
  writeList('as-shown.json', games);
  await server.stop();

  const [inviter, guest, host] = [
    await openDevice(site.url),
    await openDevice(site.url),
    await openDevice(site.url),
  ];
  for (const page of [inviter, guest, host]) await openFriends(page);
  const answer = await inviteAndJoin(inviter, guest);
  await button(host, 'Gather players').click();
  write('pairing-codes.txt', `${await codeOf(inviter)}\n${answer}\n${await codeOf(host)}\n`);
});
