// Ways to play a hunt to its end.
import { expect } from '@playwright/test';
import { cellName } from './outside.ts';
import { cell, cellNames, grid, heading, playShots, status } from './player.ts';
import { untilText, winningShots } from './player.ts';

/** Where the ships afloat fit in most ways, judged from the screen alone. */
async function bestCell(page) {
  const marks = await grid(page, 'Enemy waters').evaluate((board) =>
    [...board.querySelectorAll('[role=row]')]
      .map((row) =>
        [...row.querySelectorAll('[role=gridcell]')].map((cell) => cell.ariaLabel.split(', ')[1]),
      )
      .filter((row) => row.length),
  );
  const ships = await page.locator('.enemy-fleet li').allTextContents();
  const lengths = ships.flatMap((text) => /(\d+) cells?\s+Safe/.exec(text)?.[1] ?? []).map(Number);
  const scores = new Map();
  for (const length of lengths)
    for (const [down, across] of [
      [0, 1],
      [1, 0],
    ])
      for (const row of marks.keys())
        for (const col of marks[row].keys()) {
          const run = Array.from({ length }, (_, step) => [row + step * down, col + step * across]);
          const count = (mark) => run.filter(([r, c]) => marks[r]?.[c] === mark).length;
          if (count('unknown') + count('hit') < length) continue;
          for (const name of run
            .filter(([r, c]) => marks[r][c] === 'unknown')
            .map((at) => cellName(...at)))
            scores.set(name, (scores.get(name) ?? 0) + 50 ** count('hit'));
        }
  return [...scores].sort((a, b) => b[1] - a[1])[0][0];
}

export const tapCell = (page, name) => cell(page, name).tap();

/** With the arrow keys from the cell that has the focus, and then Enter. */
export async function keyCell(page, name) {
  const from = await page.locator('[role=gridcell]:focus').getAttribute('aria-label');
  const down = name.charCodeAt(0) - from.charCodeAt(0);
  const across = parseInt(name.slice(1)) - parseInt(from.slice(1));
  for (const [steps, forward, back] of [
    [down, 'ArrowDown', 'ArrowUp'],
    [across, 'ArrowRight', 'ArrowLeft'],
  ])
    for (let step = 0; step < Math.abs(steps); step++)
      await page.keyboard.press(steps > 0 ? forward : back);
  await page.keyboard.press('Enter');
}

/** Fires until the battle ends, or at most so many shots. */
export async function hunt(page, fire, shots = Infinity) {
  await untilText(status(page), /Your turn/);
  for (let fired = 0; fired < shots; fired++) {
    const name = await bestCell(page);
    await fire(page, name);
    const answered = new RegExp(`is over|Your turn[^]*You [^.!]* at ${name}[.!,]`);
    if (!(await untilText(status(page), answered)).includes('Your turn')) return;
  }
}

/** Wins with no miss, by reading the fleet from storage. */
export async function winOutright(page) {
  await expect(status(page)).toContainText('Your turn');
  const names = await cellNames(page, 'Enemy waters');
  const cells = await winningShots(page);
  await playShots(
    page,
    cells.filter((name) => names.includes(`${name}, unknown`)),
  );
  await expect(heading(page, 'You are the winner!')).toBeVisible();
}
