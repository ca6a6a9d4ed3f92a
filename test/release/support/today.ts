// Drives today's screens through the shared helpers. When a screen changes, this file follows it.
import { expect } from '@playwright/test';
import { codeOf, exchange, openFriends, paste } from '../../e2e/support/friends.ts';
import { storedFleet } from '../../e2e/support/outside.ts';
import {
  button,
  cellNames,
  chooseOptions,
  heading,
  marksOn,
  resign,
  status,
  untilText,
} from '../../e2e/support/player.ts';

export const drive = (page) => ({
  page,
  openFriends: (name) => openFriends(page, name),
  chooseRules: (rules) => chooseOptions(page, { rules }),

  invite: () => button(page, 'Invite').click(),
  join: () => button(page, 'Join').click(),
  code: () => codeOf(page),
  paste: (code) => paste(page, code),
  gather: () => button(page, 'Gather players').click(),
  stopGathering: () => button(page, 'Done').click(),
  seesPlayer: (name) => expect(page.getByRole('list', { name: 'Players' })).toContainText(name),
  challenge: (name) => button(page, `Challenge ${name}`).click(),
  accept: () => button(page, 'Accept').click(),

  ready: () => button(page, 'Ready').click(),
  seesBattle: () => expect(status(page)).toContainText(/Your turn|’s turn/),
  ownCells: () => cellNames(page, 'Your waters'),
  shipCells: async () => (await storedFleet(page)).flat(),
  quartersOf: async (ship) =>
    (await cellNames(page, 'Your waters'))
      .find((label) => new RegExp(`${ship}( submerged)? quarters`).test(label))
      .split(',')[0],
  seesOwnTurn: () => untilText(status(page), /Your turn/),
  chooseMove: (heading) => button(page, `Move ${heading}`).click(),
  seesOneMoveLeft: () => expect(page.getByText('1 secret move left')).toBeVisible(),
  // The other page is the release's, which the shared helpers must not read.
  fire: (name) => exchange(page, page, name),
  seesShot: (name) => untilText(status(page), new RegExp(`at ${name}[.!]`)),
  resign: () => resign(page),

  async seesVerifiedEnd({ won }) {
    await expect(heading(page, won ? 'You are the winner!' : 'You lost!')).toBeVisible();
    await expect(page.getByText('Fair play verified')).toBeVisible();
  },
  async shots() {
    const [fired, taken] = await marksOn(page);
    return { fired, taken };
  },
  playAgain: () => button(page, 'Play Again').click(),
});
