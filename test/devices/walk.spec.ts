import { sample } from '../samples/samples.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { fillDatabase } from '../e2e/support/outside.ts';
import { walk } from '../e2e/support/walk.ts';

test.use(PHONE);

test('a short random walk meets no uncaught error, no dead end and no harmful double tap', async ({
  page,
  site,
}) => {
  await fillDatabase(page, site, sample(1, 'storage.json'));
  expect((await walk(page, site.url, 1, 90)).size).toBeGreaterThan(2);
});
