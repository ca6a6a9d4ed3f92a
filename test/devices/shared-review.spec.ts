// What a shared review says of how the game was played.
import { commitTo } from '../../src/fleet/commitment.ts';
import { applyTurn, initialFleet, makeFire, makeReport } from '../../src/fleet/fleet.ts';
import { backupOf, importFile } from '../e2e/support/backups.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { field } from '../e2e/support/friends.ts';
import { button, grid, playShots, resign, startSolo, status } from '../e2e/support/player.ts';
import { winningShots } from '../e2e/support/player.ts';
import { longGameVersion1, packVersion1 } from '../unit/support/long-game.ts';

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

test('a long game says that it is being read, and then opens', async ({ site, openDevice }) => {
  const code = packVersion1(JSON.stringify(longGameVersion1(100)));
  // Each reading of the clock is a millisecond later, so the work is slow on any machine.
  const page = await openDevice(`${site.url}#/shared/${code}`, (context) =>
    context.addInitScript(() => {
      let now = 0;
      performance.now = () => ++now;
      const { postMessage } = MessagePort.prototype;
      // The work pauses at its first progress bar, until the test has seen it.
      MessagePort.prototype.postMessage = function (...message) {
        const send = () => postMessage.apply(this, message);
        if (now > 200 && !window.resume) window.resume = send;
        else send();
      };
    }),
  );
  await expect(page.getByRole('progressbar', { name: 'Reading a long game…' })).toBeVisible();
  await expect.poll(() => page.evaluate(() => Boolean(window.resume))).toBe(true);
  await page.evaluate(() => window.resume());
  await expect(page.getByRole('slider')).toHaveAttribute('max', '200');
});

test('a game of 5,001 turns says that it is too long for a link', async ({ page, site }) => {
  const { rules, layouts } = longGameVersion1(0);
  const header = { format: 1, id: 'c'.repeat(32), rules, names: ['You', 'Cadet'], starter: 0 };
  const secrets = layouts.map((layout, side) => ({ layout, salt: String(side).repeat(64) }));
  const lines = secrets.map((secret, side) => ({ entry: commitTo(header, side, secret), secret }));
  let fleets = secrets.map((secret, side) => initialFleet(header, side, secret));
  const add = (entry) => {
    lines.push({ entry });
    fleets = fleets.map((fleet) => applyTurn(fleet, entry));
  };
  for (let shot = 0; shot < 2 * 5001; shot++) {
    add(makeFire(fleets[shot % 2], { cells: [99] }, 'hold'));
    add(makeReport(fleets[1 - (shot % 2)]));
  }
  for (const [side, resignedAt] of [4 * 5001, null].entries())
    lines.push({ entry: { type: 'end', side, secret: secrets[side], resignedAt } });
  const players = [{ kind: 'person' }, { kind: 'computer', level: 'Cadet' }];

  await page.goto(`${site.url}#/settings`);
  const backup = backupOf([{ playedAt: 1, header, players, lines }]);
  expect(await importFile(page, backup, 60_000)).toContain('1 game');
  await page.goto(`${site.url}#/game/${header.id}`);
  await button(page, 'Share').click({ timeout: 60_000 });
  await expect(
    page.getByText('This game is too long for a link, which holds at most 5,000 turns.'),
  ).toBeVisible();
});
