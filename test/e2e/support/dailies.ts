import { expect } from '@playwright/test';
import { describePuzzle, puzzleOn } from '../../unit/support/dailies.ts';
import { storedRows } from './outside.ts';

/** A week of the calendar's earlier month, by the place of each date's radio. It has every kind. */
export const SAMPLE_DATES = [0, 1, 2, 3, 4, 5, 6];

/** The open Daily is the one that Node deals for its date, where a unit test pins a year. Gives its kind. */
export async function expectPinnedDaily(page) {
  const [{ header, players }, ...rows] = await storedRows(page);
  const { day } = players[1].daily;
  const { layout } = rows.find(({ entry, secret }) => secret && entry.side === 1).secret;
  const given = rows.flatMap(({ entry }) => entry.cells ?? []);
  expect(describePuzzle(day, { rules: header.rules, layout, given })).toBe(puzzleOn(day));
  return puzzleOn(day).split(' ')[1];
}

/** In a Playwright page: starts each Daily of the sample, and checks it. */
export async function expectPinnedWeek(page, url) {
  const kinds = new Set();
  for (const place of SAMPLE_DATES) {
    await page.goto(`${url}#/daily`);
    await page.getByRole('button', { name: 'Earlier month' }).click();
    await page.getByRole('radio').nth(place).check();
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('grid').waitFor();
    kinds.add(await expectPinnedDaily(page));
  }
  expect(kinds.size).toBe(7);
}
