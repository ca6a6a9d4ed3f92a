// Plays the built game in Chromium, adds up the gzip size of every file that it fetches, and fails
// above the budgets, in any language. The service worker is blocked, since it fetches everything in the background.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from './browser.mjs';

const HOME_BUDGET = 40_000;
const FIRST_REPLY_BUDGET = 120_000;

/** @param {string} file @returns {number} */
const gzipSize = (file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length;

/** @param {number} bytes @returns {string} */
const kB = (bytes) => `${(bytes / 1000).toFixed(2).padStart(6)} kB`;

// English first. Its files are listed, and for the other languages only the sums.
const languages = ['en', ...readdirSync('src/ui/text/languages').map((file) => file.split('.')[0])];
const fetched = new Set();
const listed = new Set();

/** @param {string} language @param {string} stage @param {number} budget @returns {void} */
function report(language, stage, budget) {
  for (const file of fetched)
    if (language === 'en' && !listed.has(file)) console.log(`  ${kB(gzipSize(file))}  ${file}`);
  for (const file of fetched) listed.add(file);
  const total = [...fetched].reduce((sum, file) => sum + gzipSize(file), 0);
  const verdict = total > budget ? '  TOO LARGE' : '';
  console.log(`${kB(total)} of ${kB(budget).trim()}: ${stage} (${language})${verdict}`);
  if (total > budget) process.exitCode = 1;
}

const server = await preview({ preview: { host: '127.0.0.1', port: 0 }, logLevel: 'silent' });
server.httpServer.prependListener('request', ({ url = '/' }) =>
  fetched.add(url.slice(1) || 'index.html'),
);
const browser = await chromium.launch(launchOptions());
try {
  for (const language of languages) {
    fetched.clear();
    // A headless browser may not ask for these two, but a player's does.
    fetched.add('manifest.webmanifest').add('icon.svg');
    const page = await browser.newPage({ serviceWorkers: 'block', locale: language });
    await page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle' });
    report(language, 'the home screen', HOME_BUDGET);

    await page.locator('bs-home .mode').first().click();
    await page.locator('bs-placement .primary').click();
    await page.locator('.enemy-board [data-cell="44"]').click();
    await page.locator('.own-board-area .cell:not([data-mark=unknown])').waitFor();
    report(language, "everything up to the computer's first reply", FIRST_REPLY_BUDGET);
    await page.close();
  }
  console.log(`Not counted: the service worker, ${kB(gzipSize('sw.js')).trim()}`);
} finally {
  await browser.close();
  await server.close();
}
