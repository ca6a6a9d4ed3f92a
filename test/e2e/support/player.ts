// Locators and actions that use roles and accessible names.
import { expect } from '@playwright/test';
import { cellName, storedFleet } from './outside.ts';

/** The name of a way to play goes on with its line. */
const WAYS =
  /^(Play the computer|Play a friend|Pass and play|Daily|Campaign|Torpedo (Drill|Hunt))$/;

export const button = (page, name) =>
  page.getByRole(
    'button',
    WAYS.test(name) ? { name: new RegExp(`^${name}`) } : { name, exact: true },
  );
export const grid = (page, name) => page.getByRole('grid', { name });
export const cell = (page, name, waters = 'Enemy waters') =>
  page.locator(`[role=grid][aria-label*="${waters}"] [role=gridcell][aria-label^="${name},"]`);
// Tests look for these two at every shot, and a search by role would take most of their time.
export const status = (page) => page.locator('[role=status]');
export const target = (page) => page.locator('#target');
export const alert = (page) => page.getByRole('alert').filter({ hasText: /./ });
export const select = (page, name) => page.getByRole('combobox', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });
export const resumeButtons = (page) => page.getByRole('button', { name: /^Resume/ });
export const shotsAt = (page, waters) =>
  grid(page, waters).getByRole('gridcell', { name: /^\w+, (miss|hit|sunk)/ });

export const cellNames = (page, waters) =>
  grid(page, waters)
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** Polls inside the page, which is quicker than `expect`. Gives the text, unless the element has gone. */
export const untilText = (locator, pattern) =>
  locator.evaluate(async (element, source) => {
    // The limit is for a hang, and longer than any outage that a test makes.
    const limit = performance.now() + 90_000;
    while (element.isConnected && !new RegExp(source).test(element.textContent)) {
      if (performance.now() > limit) throw new Error(`No /${source}/ in: ${element.textContent}`);
      await new Promise((next) => setTimeout(next, 5));
    }
    return element.isConnected ? element.textContent : '';
  }, pattern.source);

/** Waits for a shot's mark, and then for the rest of the screen, which follows a frame later. */
export async function untilShotShown(page, name) {
  await page
    .locator('.enemy-board [data-mark=unknown]')
    .and(page.getByLabel(new RegExp(`^${name}\\D`)))
    .waitFor({ state: 'detached' });
  await page.locator('bs-battle').evaluateAll(([battle]) => battle?.updateComplete);
}

export async function startSolo(page) {
  await button(page, 'Play the computer').click();
  await button(page, 'Ready').click();
  await expect(status(page)).toContainText('Your turn');
}

/** On a touch screen Target is one tap away. */
export async function showTarget(page) {
  await target(page).waitFor({ state: 'attached' });
  if (await target(page).isHidden()) await button(page, 'Type a target').click();
}

export const gameOptions = (page) => page.getByRole('button', { name: /^Game options/ });
export const radio = (page, name) => page.getByRole('radio', { name: new RegExp(`^${name}`) });

export async function setSize(page, name, value) {
  await page.getByRole('spinbutton', { name }).fill(String(value));
  await page.keyboard.press('Tab');
}

/** Chooses in Game options, and closes it. */
export async function chooseOptions(page, { rules, level, rows, cols }) {
  await gameOptions(page).click();
  for (const name of [rules, level]) if (name) await radio(page, name).check();
  if (rows) await setSize(page, 'Rows', rows);
  if (cols) await setSize(page, 'Columns', cols);
  await button(page, 'Done').click();
}

export async function typeShot(page, name) {
  await showTarget(page);
  await target(page).fill(name);
  await page.keyboard.press('Enter');
}

const ANSWERED = 'is over|Your turn[^]*You [^.!]* at CELL[.!,]';

/** Fires at each cell and waits for the reply, until the cells run out or the battle ends. */
export async function playShotsBy(fire, page, names) {
  for (const name of names) {
    await fire(page, name);
    const text = await untilText(status(page), new RegExp(ANSWERED.replace('CELL', name)));
    if (!text.includes('Your turn')) return;
  }
}

/** The same through the Target form, but from inside the page, which takes half the time. */
export const playShots = (page, names) =>
  target(page).evaluate(
    async (field, [names, answered]) => {
      const battle = field.getRootNode().host.getRootNode();
      const status = battle
        .querySelector('bs-status-line')
        .shadowRoot.querySelector('[role=status]');
      const until = async (pattern) => {
        const limit = performance.now() + 30_000;
        while (status.isConnected && !new RegExp(pattern).test(status.textContent)) {
          if (performance.now() > limit)
            throw new Error(`No /${pattern}/ in: ${status.textContent}`);
          await new Promise((next) => setTimeout(next, 5));
        }
        return status.isConnected && status.textContent.includes('Your turn');
      };
      await until('Your turn');
      for (const name of names) {
        field.value = name;
        field.form.requestSubmit();
        if (!(await until(answered.replace('CELL', name)))) return;
      }
    },
    [names, ANSWERED],
  );

export const winningShots = async (page) => (await storedFleet(page, 1)).flat();

/** The cells where the computer has no ship, or else none of the given ones. */
export async function losingShots(page, ships) {
  ships ??= await winningShots(page);
  const everyCell = Array.from({ length: 100 }, (_, n) => cellName(Math.floor(n / 10), n % 10));
  return everyCell.filter((name) => !ships.includes(name));
}

export const FITS = { across: 0, down: 0 };

export const overflow = (page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });

export const offlineReady = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

/** For each board on the screen, the cells that have been fired at and what they answered. */
export const marksOn = (page) =>
  page
    .getByRole('grid')
    .evaluateAll((grids) =>
      grids.map((grid) =>
        [...grid.querySelectorAll('[role=gridcell]')].flatMap(
          ({ ariaLabel }) => /^\w+, (?:miss|hit|sunk)/.exec(ariaLabel) ?? [],
        ),
      ),
    );

export const confirm = (page, action) =>
  page.getByRole('dialog').getByRole('button', { name: action }).click();

export async function askToResign(page) {
  await button(page, 'Menu').click();
  await button(page, 'Resign').click();
}

export async function resign(page) {
  await askToResign(page);
  await confirm(page, 'Resign');
}

/** Presses Tab until the control has the focus, and then a key on it. */
export async function tabTo(page, control, key) {
  await expect(control).toBeVisible();
  for (
    let presses = 0;
    !(await control.evaluate((element) => element.matches(':focus')));
    presses++
  ) {
    expect(presses).toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
  if (key) await page.keyboard.press(key);
}

/** Notes each new text of a live region, and gives a function that returns them. */
export async function listen(region) {
  const said = await region.evaluateHandle((region) => {
    const said = [];
    const note = () => said.push(region.textContent.replace(/\s+/g, ' ').trim());
    new MutationObserver(note).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return said;
  });
  return () => said.jsonValue();
}
