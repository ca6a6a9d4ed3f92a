// Plays the built game in Chromium, adds up the gzip size of every file that it fetches, and fails
// above the budgets. The service worker is blocked, since it fetches everything in the background.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from './browser.mjs';

const HOME_BUDGET = 40_000;
const FIRST_REPLY_BUDGET = 120_000;

/** @param {string} file @returns {number} */
const gzipSize = (file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length;

/** @param {number} bytes @returns {string} */
const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(5)} kB`;

// A headless browser may not ask for these two, but a player's does.
const fetched = new Set(['manifest.webmanifest', 'icon.svg']);
const listed = new Set();

/** @param {string} stage @param {number} budget @returns {void} */
function report(stage, budget) {
  for (const file of fetched)
    if (!listed.has(file)) console.log(`  ${kB(gzipSize(file))}  ${file}`);
  for (const file of fetched) listed.add(file);
  const total = [...fetched].reduce((sum, file) => sum + gzipSize(file), 0);
  console.log(
    `${kB(total)} of ${kB(budget).trim()}: ${stage}${total > budget ? '  TOO LARGE' : ''}\n`,
  );
  if (total > budget) process.exitCode = 1;
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
server.httpServer.prependListener('request', ({ url = '/' }) =>
  fetched.add(url.slice(1) || 'index.html'),
);
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle' });
  report('the home screen', HOME_BUDGET);

  await page.getByRole('button', { name: 'Play the computer' }).click();
  await page.getByRole('button', { name: 'Ready' }).click();
  await page.getByRole('gridcell', { name: 'E5, unknown' }).first().click();
  await page.getByRole('status').filter({ hasText: 'They' }).waitFor();
  report("everything up to the computer's first reply", FIRST_REPLY_BUDGET);
  console.log(`Not counted: the service worker, ${kB(gzipSize('sw.js')).trim()}`);
} finally {
  await browser.close();
  await server.close();
}
