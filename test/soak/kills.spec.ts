import { setTimeout as wait } from 'node:timers/promises';
import { seededRandom } from '../../src/rules/random.ts';
import { expect, makeKiller, test } from '../e2e/support/fixtures.ts';
import { grid, marksOn, offlineReady } from '../e2e/support/player.ts';

const KILLS = 100;

/** Plays game after game as fast as it can, and reports each mark the moment that it is in the page. */
function playForever() {
  const within = (root, selector) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? within(element.shadowRoot, selector) : []),
    ]);
  const watched = new WeakSet();
  setInterval(() => {
    const grids = within(document, '[role=grid]');
    const [next] = within(document, '.primary');
    if (grids[0]?.ariaLabel !== 'Enemy waters') return next?.click();
    grids.forEach((grid, board) => {
      if (watched.has(grid)) return;
      watched.add(grid);
      const { href } = location;
      new MutationObserver((changes) => {
        for (const { target } of changes) {
          const [, cell, mark] = /^(\w+), (\w+)/.exec(target.ariaLabel);
          if (mark !== 'unknown') window.shown(href, board, cell, mark);
        }
      }).observe(grid, { subtree: true, attributeFilter: ['aria-label'] });
    });
    const open = grids[0].querySelectorAll('[data-mark=unknown]');
    open[crypto.getRandomValues(new Uint8Array(1))[0] % open.length]?.click();
  }, 10);
}

test(`a browser that is killed ${KILLS} times loses no shot that it showed`, async ({
  launchProfile,
  site,
  seed,
}) => {
  const random = seededRandom([seed]);
  /** By a game's address, what each board has shown in each cell. */
  const games = new Map();
  let touched = new Set();
  let url = `${site.url}#/computer`;

  for (let kills = 0; ; kills++) {
    const context = await launchProfile();
    const page = await context.newPage();
    for (const address of kills === KILLS ? games.keys() : touched) {
      await page.goto(address);
      await expect(grid(page, /Enemy waters|Their fleet/), `after kill ${kills}`).toBeVisible();
      const marks = await marksOn(page);
      const lost = games.get(address).flatMap((cells, board) =>
        [...cells].filter(
          // A later shot may have sunk the ship.
          ([cell, mark]) =>
            ![mark, mark.replace('hit', 'sunk')].some((is) =>
              marks[board].includes(`${cell}, ${is}`),
            ),
        ),
      );
      expect(lost, `after kill ${kills}`).toEqual([]);
    }
    if (kills === KILLS) break;

    touched = new Set();
    let onShown = () => {};
    await page.exposeFunction('shown', (address, board, cell, mark) => {
      if (!games.has(address)) games.set(address, [new Map(), new Map()]);
      games.get(address)[board].set(cell, mark);
      touched.add((url = address));
      onShown();
    });
    await page.goto(url);
    if (kills === 0) await offlineReady(page);
    const kill = await makeKiller(context);
    await page.evaluate(playForever);
    await wait(1200 * random());
    // Every other kill comes at the worst moment: just as a shot is shown.
    if (kills % 2) await new Promise((resolve) => (onShown = resolve));
    await kill();
  }

  const shots = [...games.values()].flat().reduce((sum, cells) => sum + cells.size, 0);
  console.log(`${KILLS} kills; all ${shots} shown shots, of ${games.size} games, were kept`);
  expect(shots).toBeGreaterThan(KILLS);
});
