// Some messaging apps turn the # of a link into %23.
import { expect, OFFLINE, test } from '../e2e/support/fixtures.ts';
import { codeOf, openFriends, paste } from '../e2e/support/friends.ts';
import { button, heading, offlineReady } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';
import { SAMPLE_SETS, sampleText } from '../samples/samples.ts';

const REVIEW_ROUTE = new URL(sampleText(SAMPLE_SETS[0], 'shared-link.txt').trim()).hash;

test.use({ path: '/games/battleship/' });

async function expectLinksToOpen(page, inviter, address) {
  for (const link of [
    address + REVIEW_ROUTE.replace('#', '%23'),
    `${address}index.html${encodeURIComponent(REVIEW_ROUTE)}?fbclid=abc`,
  ]) {
    await page.goto(link);
    await expect(page.getByText('A shared game. It passed its audit')).toBeVisible();
  }
  await openFriends(inviter);
  await button(inviter, 'Invite').click();
  await page.goto(address + new URL(await codeOf(inviter)).hash.replace('#', '%23'));
  await paste(inviter, await codeOf(page));
  await expect(heading(page, 'Place your fleet')).toBeVisible();
}

test('they open from a static host’s 404 page', async ({ page, site, openDevice }) => {
  await page.goto(`${site.url}nowhere`);
  await expect(heading(page, 'There is nothing at this address')).toBeVisible();
  await expectLinksToOpen(page, await openDevice(), site.url);
});

test('they open from the game’s server', async ({ page, openDevice }) => {
  const server = await runServer(['--port', '0']);
  try {
    await expectLinksToOpen(page, await openDevice(), `http://127.0.0.1:${server.port}/`);
  } finally {
    await server.stop();
  }
});

test.describe(() => {
  test.use(OFFLINE);

  test('they open in the installed game, with no network', async ({ page, site, openDevice }) => {
    const inviter = await openDevice();
    await page.goto(site.url);
    for (const device of [page, inviter]) await offlineReady(device);
    await site.stop();
    await expectLinksToOpen(page, inviter, site.url);
  });
});
