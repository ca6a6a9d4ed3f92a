// Drives the screens of release 6ce065a. They never change, so this file shares no code with the
// other helpers and does not follow today's screens. It has the same methods as today.ts.
import { expect } from '@playwright/test';

export function drive(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (name) => page.getByRole('textbox', { name });
  const status = page.locator('[role=status]');
  const target = page.locator('#target');
  const cells = (grid) =>
    page
      .locator(`[role=grid][aria-label*="${grid}"] [role=gridcell]`)
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const marks = async (grid) =>
    (await cells(grid)).flatMap((label) => /^\w+, (?:miss|hit|sunk)/.exec(label) ?? []);
  const statusSays = (pattern) =>
    expect.poll(() => status.textContent(), { intervals: [10] }).toMatch(pattern);

  return {
    page,
    storedForOffline: () =>
      page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated'),
    async openFriends(name) {
      await button('Play a friend').click();
      await field('Your name').fill(name);
    },
    chooseRules: (label) =>
      page.getByRole('combobox', { name: 'Rules', exact: true }).selectOption({ label }),

    invite: () => button('Invite').click(),
    join: () => button('Join').click(),
    code: () => field('Your code').inputValue(),
    async paste(code) {
      await field('Their code').fill(code);
      await button('Connect').click();
    },
    gather: () => button('Gather players').click(),
    stopGathering: () => button('Done').click(),
    seesPlayer: (name) => expect(page.getByRole('list', { name: 'Players' })).toContainText(name),
    challenge: (name) => button(`Challenge ${name}`).click(),
    accept: () => button('Accept').click(),

    ready: () => button('Ready').click(),
    seesBattle: () => statusSays(/Your turn|’s turn/),
    ownCells: () => cells('Your waters'),
    shipCells: async () =>
      (await cells('Your waters'))
        .filter((label) => /Carrier|Battleship|Cruiser|Submarine|Destroyer/.test(label))
        .map((label) => label.split(',')[0]),
    quartersOf: async (ship) =>
      (await cells('Your waters'))
        .find((label) => new RegExp(`${ship}( submerged)? quarters`).test(label))
        .split(',')[0],
    seesOwnTurn: () => statusSays(/Your turn/),
    chooseMove: (heading) => button(`Move ${heading}`).click(),
    seesOneMoveLeft: () => expect(page.getByText('1 secret move left')).toBeVisible(),
    async fire(name) {
      // A shot typed while the link changes stays in the field.
      do {
        await statusSays(/Your turn/);
        await target.fill(name);
        await page.keyboard.press('Enter');
      } while (await target.evaluateAll((fields) => fields.some(({ value }) => value !== '')));
    },
    seesShot: (name) => statusSays(new RegExp(`at ${name}[.!]`)),
    async resign() {
      await button('Resign').click();
      await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    },

    async seesVerifiedEnd({ won }) {
      const name = won ? 'You are the winner!' : 'You lost!';
      await expect(page.getByRole('heading', { name })).toBeVisible();
      await expect(page.getByText('Fair play verified')).toBeVisible();
    },
    shots: async () => ({ fired: await marks('Their fleet'), taken: await marks('Your fleet') }),
    playAgain: () => button('Play Again').click(),
  };
}
