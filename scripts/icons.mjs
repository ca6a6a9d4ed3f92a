// Draws the PNG icons in public/ from public/icon.svg.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.mjs';

// The system cuts these to shape itself, and a mask may keep only the middle 80%.
const FULL_BLEED = '#ground { rx: 0 }';
const MASKABLE = `${FULL_BLEED} #emblem { transform-origin: center; scale: 0.84 }`;

const ICONS = [
  ['icon-192.png', 192, ''],
  ['icon-512.png', 512, ''],
  ['icon-maskable-512.png', 512, MASKABLE],
  ['apple-touch-icon.png', 180, FULL_BLEED],
];

const drawing = readFileSync('public/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions());
for (const [file, size, style] of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block } ${style}</style>${drawing}`,
  );
  await page.screenshot({ path: `public/${file}`, omitBackground: true });
}
await browser.close();
