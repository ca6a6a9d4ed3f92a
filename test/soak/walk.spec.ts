import { expect, test } from '../e2e/support/fixtures.ts';
import { fillDatabase } from '../e2e/support/outside.ts';
import { walk } from '../e2e/support/walk.ts';
import { sample } from '../samples/samples.ts';

const STEPS = 600;
const SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 800],
];

for (const [index, [width, height]] of SCREENS.entries())
  for (const used of [false, true])
    test.describe(() => {
      const seed = 2 * index + Number(used) + 1;
      test.use({ seed, viewport: { width, height }, hasTouch: true });

      test(`${STEPS} steps at ${width} × ${height}, ${used ? 'with' : 'without'} stored games`, async ({
        page,
        site,
      }) => {
        if (used) await fillDatabase(page, site, sample(2, 'storage.json'));
        const seen = await walk(page, site.url, seed, STEPS);
        console.log(`seed ${seed} saw ${[...seen].sort().join(' ')}`);
        expect(seen.size).toBeGreaterThan(4);
      });
    });
