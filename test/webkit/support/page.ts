// A page in WebKit, with enough of Playwright's interface for the helpers that read storage and seed it.
import { expect } from '@playwright/test';
import { seedRandomness, setPause, spaceClicks } from '../../e2e/support/outside.ts';

/** Runs in the page. `findAll` searches shadow roots too, and `errors` collects uncaught ones. */
function installHelpers() {
  window.findAll = (selector, root = document) => [
    ...root.querySelectorAll(selector),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? window.findAll(selector, shadowRoot) : [],
    ),
  ];
  window.findButton = (name) =>
    window
      .findAll('button')
      .find((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(name));
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

const asCall = (work, argument) => `(${work})(${JSON.stringify(argument)})`;

export const cellSelector = (name, waters = 'Enemy waters') =>
  `[role=grid][aria-label*="${waters}"] [aria-label^="${name},"]`;

/** A subclass has `run(expression)`, which evaluates it in the page and awaits the result. */
export class WebKitPage {
  /** What each load of the page must run before a test uses it. */
  script = `${asCall(installHelpers)};`;
  #url = '';

  constructor(seed) {
    seedRandomness(this, seed);
    setPause(this, 0);
    spaceClicks(this);
  }

  addInitScript(work, argument) {
    this.script += `${asCall(work, argument)};`;
  }

  async evaluate(work, argument) {
    const call = typeof work === 'string' ? work : asCall(work, argument);
    const { value, url } = await this.run(
      `(async () => ({ value: await ${call}, url: location.href }))()`,
    );
    this.#url = url;
    return value;
  }

  /** The address at the last `evaluate`. */
  url() {
    return this.#url;
  }

  /** The text of everything that matches, as one string. */
  text(selector) {
    return this.evaluate(
      (selector) =>
        window
          .findAll(selector)
          .map(({ textContent }) => textContent)
          .join(' '),
      selector,
    );
  }

  untilText(selector, pattern) {
    return expect.poll(() => this.text(selector), { intervals: [25] }).toMatch(pattern);
  }

  /** For each board, the cells that have been fired at and what they answered. */
  marks() {
    return this.evaluate(() =>
      window
        .findAll('[role=grid]')
        .map((grid) =>
          [...grid.querySelectorAll('[role=gridcell]')].flatMap(
            (cell) => /^\w+, (?:miss|hit|sunk)/.exec(cell.getAttribute('aria-label')) ?? [],
          ),
        ),
    );
  }

  async press(name) {
    const button = asCall((name) => window.findButton(name), name);
    await expect.poll(() => this.evaluate(`Boolean(${button})`), { message: name }).toBe(true);
    await this.click(button);
  }

  tapCell(name, waters) {
    return this.click(
      asCall((selector) => window.findAll(selector)[0], cellSelector(name, waters)),
    );
  }

  async startSolo() {
    await this.press('Play the computer');
    await this.press('Ready');
    await this.untilText('[role=status]', /Your turn/);
  }

  /** Fires at each cell, and waits for the reply or the end. */
  async playShots(names) {
    for (const name of names) {
      await this.tapCell(name);
      await this.untilText(
        '[role=status], h1',
        new RegExp(`is over|winner|Your turn[^]*You [^.!]* at ${name}[.!]`),
      );
    }
  }
}
