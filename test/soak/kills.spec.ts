import { setTimeout as wait } from 'node:timers/promises';
import { seededRandom } from '../../src/rules/random.ts';
import { accept, beginHunt, inviteByLink, sendChallenge } from '../e2e/support/challenges.ts';
import { expect, makeKiller, test } from '../e2e/support/fixtures.ts';
import { bothReady, field } from '../e2e/support/friends.ts';
import { button, chooseOptions, grid, marksOn, offlineReady } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';

const KILLS = 200;
const HUNTING_MISSIONS = [1, 2, 3, 5, 15];

/** Fires as fast as it can, with weapons too, and reports each mark the moment that it is in the page. */
function playToTheEnd() {
  const within = (root, selector) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? within(element.shadowRoot, selector) : []),
    ]);
  const anyOf = (list) => list[crypto.getRandomValues(new Uint8Array(1))[0] % list.length];
  const grids = within(document, '[role=grid]');
  grids.forEach((grid, board) => {
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const [, cell, mark] = /^(\w+), (miss|hit|sunk)/.exec(target.ariaLabel) ?? [];
        if (mark) window.shown?.(board, cell, mark);
      }
    }).observe(grid, { subtree: true, attributeFilter: ['aria-label'] });
  });
  let [ticks, target] = [0, undefined];
  setInterval(() => {
    if (!grids[0].isConnected) return window.ended?.();
    // A weapon takes two taps on one cell.
    if (ticks++ % 3 === 0) {
      anyOf(within(document, '[name=weapon][aria-disabled=false]'))?.click();
      target = anyOf(grids[0].querySelectorAll('[data-mark=unknown]'));
    } else if (target?.dataset.mark === 'unknown') target.click();
  }, 10);
}

/** For each way to play, what begins its game with a given number. */
function waysToPlay(url, openDevice) {
  const againstComputer = (rules) => async (page) => {
    await page.goto(`${url}#/computer`);
    await chooseOptions(page, { rules });
    await button(page, 'Ready').click();
  };
  let friend;
  return {
    Classic: againstComputer('Classic'),
    Arsenal: againstComputer('Arsenal'),
    async Daily(page, number) {
      await page.clock.setSystemTime(Date.UTC(2027, 0, 1 + number, 12));
      await page.goto(`${url}#/daily`);
      await page.reload();
      await button(page, 'Start').click();
    },
    async mission(page, number) {
      await page.goto(`${url}#/campaign/${HUNTING_MISSIONS[number % HUNTING_MISSIONS.length]}`);
      await button(page, 'Start').click();
    },
    async challenge(page) {
      const sender = await openDevice(url);
      await beginHunt(page, await sendChallenge(sender, 'Cy', 'Classic'), 'Ann');
      await sender.close();
    },
    async room(page) {
      await friend?.close();
      friend = await openDevice(url);
      await accept(page, await inviteByLink(friend, 'Ben'), 'Ann');
      await bothReady(friend, page);
      await friend.evaluate(playToTheEnd);
    },
  };
}

/** Opens the game, and returns whether it is still being played. */
async function expectKept(page, { address, boards }, message) {
  await page.goto(address);
  const reply = field(page, 'Reply link');
  await expect(grid(page, /Enemy waters|Their fleet/).or(reply), message).toBeVisible();
  // A reply is made from the stored shots, and only once they have sunk the fleet.
  if (await reply.isVisible()) return false;
  const marks = await marksOn(page);
  const lost = boards.flatMap((cells, board) =>
    [...cells].filter(
      // A later shot may have sunk the ship.
      ([cell, mark]) =>
        ![mark, mark.replace('hit', 'sunk')].some((is) => marks[board].includes(`${cell}, ${is}`)),
    ),
  );
  expect(lost, message).toEqual([]);
  return grid(page, 'Enemy waters').isVisible();
}

test(`a browser that is killed ${KILLS} times loses no shot that it showed`, async ({
  launchProfile,
  openDevice,
  seed,
}) => {
  const random = seededRandom([seed]);
  const server = await runServer(['--public', '--port', '0']);
  const ways = Object.entries(waysToPlay(server.url, openDevice));
  /** Each has its way to play, its address, and what each board has shown in each cell. */
  const games = [];
  let game;

  for (let kills = 0; kills < KILLS; kills++) {
    const context = await launchProfile();
    const page = await context.newPage();
    const [way, begin] = ways[Math.floor((kills * ways.length) / KILLS)];
    const goesOn = game && (await expectKept(page, game, `after kill ${kills}`));
    if (!goesOn || game.way !== way) {
      await begin(page, games.filter((each) => each.way === way).length);
      await expect(grid(page, 'Enemy waters')).toBeVisible();
      games.push((game = { way, address: page.url(), boards: [new Map(), new Map()] }));
    }
    if (kills === 0) await offlineReady(page);

    let wake = () => {};
    await page.exposeFunction('ended', () => wake());
    await page.exposeFunction('shown', (board, cell, mark) => {
      game.boards[board].set(cell, mark);
      wake();
    });
    const kill = await makeKiller(context);
    await page.evaluate(playToTheEnd);
    await wait(1200 * random());
    // Every other kill comes at the worst moment: just as a shot is shown.
    if (kills % 2) await new Promise((resolve) => (wake = resolve));
    await kill();
  }

  const page = await (await launchProfile()).newPage();
  for (const each of games) await expectKept(page, each, 'at the end');
  await server.stop();
  for (const [way] of ways) {
    const played = games.filter((each) => each.way === way);
    const shots = played.flatMap(({ boards }) => boards).reduce((sum, { size }) => sum + size, 0);
    console.log(`${way}: all ${shots} shown marks, of ${played.length} games, were kept`);
    expect(shots).toBeGreaterThan(KILLS / ways.length);
  }
});
