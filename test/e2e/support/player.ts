// The game as a player meets it: by roles and accessible names.
import { expect } from '@playwright/test';
import { cellName, storedFleet } from './outside.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const grid = (page, name) => page.getByRole('grid', { name });
export const cell = (page, name, waters = 'Enemy waters') =>
  grid(page, waters).getByRole('gridcell', { name: new RegExp(`^${name},`) });
export const status = (page) => page.getByRole('status');
export const alert = (page) => page.getByRole('alert').filter({ hasText: /./ });
export const target = (page) => page.getByRole('textbox', { name: 'Target' });
export const heading = (page, name) => page.getByRole('heading', { name });
export const resumeButtons = (page) => page.getByRole('button', { name: /^Resume/ });
export const shotsAt = (page, waters) =>
  grid(page, waters).getByRole('gridcell', { name: /^\w+, (miss|hit|sunk)/ });

export const cellNames = (page, waters) =>
  grid(page, waters)
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** Polls inside the page, which is much quicker than the growing pauses of `expect`. */
export const untilText = (locator, pattern) =>
  locator.evaluate(async (element, source) => {
    while (element.isConnected && !new RegExp(source).test(element.textContent))
      await new Promise((next) => setTimeout(next, 5));
  }, pattern.source);

export async function startSolo(page) {
  await button(page, 'Play the computer').click();
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
}

export async function typeShot(page, name) {
  await target(page).fill(name);
  await target(page).press('Enter');
}

/** Fires at each cell and waits for the reply, until the cells run out or the battle ends. */
export async function playShots(page, names, fire = typeShot) {
  for (const name of names) {
    await fire(page, name);
    await untilText(status(page), new RegExp(`is over|Your turn[^]*You [^.!]* at ${name}[.!,]`));
    if (!(await status(page).filter({ hasText: 'Your turn' }).count())) return;
  }
}

export const winningShots = async (page) => (await storedFleet(page, 1)).flat();

/** The cells where the computer has no ship, or else none of the given ones. */
export async function losingShots(page, ships) {
  ships ??= await winningShots(page);
  const everyCell = Array.from({ length: 100 }, (_, n) => cellName(Math.floor(n / 10), n % 10));
  return everyCell.filter((name) => !ships.includes(name));
}

export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });

export const offlineReady = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
