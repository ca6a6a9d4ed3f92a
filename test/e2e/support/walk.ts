// A player who presses anything: a seeded random walk over whatever the screen offers.
import { expect } from '@playwright/test';
import { pick, seededRandom } from '../../../src/rules/random.ts';
import { button } from './player.ts';
import { doubleTapSafely, watchClicks } from './second-tap.ts';

const KEYS = 'Tab Tab Shift+Tab Enter Enter Space Escape ArrowDown ArrowRight End Delete r f ?';
const TEXTS = [
  'B7',
  'c 3',
  '9,9',
  'Z99',
  '',
  '0',
  '5',
  '12',
  '<b>"é',
  '#/pair/AQ',
  'שלום',
  'sonar E5',
  '٢،٧',
];

const CONTROLS = 'button, summary, [type=checkbox], label:has([type=radio])';
const FIELDS = 'input:not([type=checkbox], [type=radio], [type=range], [type=file]), textarea';
/** Controls that open a question or answer one, where a second tap could do the most harm. */
const QUESTIONS =
  '[aria-label^=Delete], [aria-label^=Resign], [aria-haspopup], dialog button, #menu button';

/** Gives pages `usableControls`, which lists the controls that can be used now. */
const addControlFinder = (page) =>
  page.addInitScript(() => {
    const everything = (root) =>
      [...root.querySelectorAll('*')].flatMap((element) =>
        element.shadowRoot ? [element, ...everything(element.shadowRoot)] : element,
      );
    const isWithin = (node, box) =>
      node && (node === box || isWithin(node.assignedSlot ?? node.parentNode ?? node.host, box));
    window.usableControls = (selector) => {
      const all = everything(document);
      const dialog = all.findLast((element) => element.matches(':modal'));
      return all.filter(
        (element) =>
          element.matches(selector) &&
          element.checkVisibility() &&
          (!dialog || isWithin(element, dialog)),
      );
    };
    window.screenName = () =>
      everything(document)
        .map(({ localName }) => localName)
        .findLast((name) =>
          /^bs-(home|new-game|hand-over|in-game-placement|battle|result|review|history|settings|friend|daily|campaign|room|challenge|send-screen|shared-game|error-page)$/.test(
            name,
          ),
        );
  });

/** The middle of one of the controls that match, brought into view. */
const pointAt = (page, selector, chance) =>
  page.evaluate(
    ([selector, chance]) => {
      const all = window.usableControls(selector);
      const control = all[Math.floor(chance * all.length)];
      if (!control) return;
      control.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return [
        x + width / 2,
        y + height / 2,
        control.ariaLabel ?? control.textContent.replace(/\s+/g, ' ').trim(),
      ];
    },
    [selector, chance],
  );

function movesFor(page, random) {
  const tap = (selector) => async () => {
    const [x, y, name] = (await pointAt(page, selector, random())) ?? [];
    if (name !== undefined) await page.touchscreen.tap(x, y);
    return `tap ${name}`;
  };
  const doubleTap = (selector) => async () => {
    const [x, y, name] = (await pointAt(page, selector, random())) ?? [];
    const gapMs = 100 + Math.round(300 * random());
    const step = `double tap ${name}, ${gapMs} ms apart`;
    if (name !== undefined) await doubleTapSafely(page, { x, y }, gapMs, step);
    return step;
  };
  const one = async (selector) =>
    (
      await page.evaluateHandle(
        ([selector, chance]) => {
          const all = window.usableControls(selector);
          return all[Math.floor(chance * all.length)];
        },
        [selector, random()],
      )
    ).asElement();
  const key = async () => {
    const name = pick(KEYS.split(' '), random);
    await page.keyboard.press(name);
    return name;
  };
  const type = async () => {
    const field = await one(FIELDS);
    const text = pick(TEXTS, random);
    if (!field) return 'no field';
    await field.evaluate((field) => (field.focus(), field.select()));
    await page.keyboard.type(`${text}\n`);
    return `type ${text}`;
  };
  const choose = async () =>
    (await one('select:not(#language)'))?.evaluate((select, chance) => {
      select.selectedIndex = Math.floor(chance * select.length);
      select.dispatchEvent(new Event('change', { bubbles: true }));
      return `choose ${select.value}`;
    }, random());
  const drag = async () => {
    const from = await pointAt(page, '[data-ship], .ship, [type=range]', random());
    if (!from) return 'nothing to drag';
    await page.mouse.move(from[0], from[1]);
    await page.mouse.down();
    await page.mouse.move(from[0] + 200 * random() - 100, from[1] + 200 * random() - 100);
    await page.mouse.up();
    return `drag ${from[2]}`;
  };
  const weighted = [
    [8, tap(CONTROLS)],
    [3, tap('.primary')],
    [4, tap('[role=gridcell]')],
    [3, doubleTap(CONTROLS)],
    [2, doubleTap(QUESTIONS)],
    [2, doubleTap('.primary')],
    [2, doubleTap('[role=gridcell]')],
    [1, doubleTap(`${FIELDS}, [type=range], a`)],
    [5, key],
    [2, type],
    [1, choose],
    [1, drag],
    [1, async () => (await page.goBack(), 'Back')],
    [1, async () => (await page.reload(), 'reload')],
  ];
  return weighted.flatMap(([weight, move]) => Array(weight).fill(move));
}

/** A screen is a dead end unless its own buttons lead home. */
async function goHome(page) {
  const home = button(page, 'Torpedo Drill');
  const way = button(page, 'Home').or(button(page, 'Back'));
  await expect(async () => {
    await page.keyboard.press('Escape');
    if (await way.count()) await way.first().click({ timeout: 2000 });
    await home.click({ trial: true, timeout: 500 });
  }).toPass({ timeout: 30_000, intervals: [0] });
}

/** Walks, and returns the screens that it saw. A failure lists the last steps. */
export async function walk(page, url, seed, steps) {
  const random = seededRandom([seed]);
  const moves = movesFor(page, random);
  const [log, seen] = [[], new Set()];
  page.on('filechooser', () => {});
  await addControlFinder(page);
  await watchClicks(page);
  await page.goto(url);
  try {
    while (log.length < steps) {
      const { screen, across } = await (
        await page.waitForFunction(
          () =>
            document.contentType !== 'text/html' ||
            location.protocol === 'about:' ||
            (window.usableControls('button').length > 0 && {
              screen: window.screenName(),
              across: document.documentElement.scrollWidth - document.documentElement.clientWidth,
            }),
        )
      ).jsonValue();
      // Back has left the game.
      if (!screen) await page.goto(url);
      else {
        seen.add(screen);
        expect(across, 'sideways overflow').toBeLessThanOrEqual(0);
        const step = pick(moves, random)().catch((error) => {
          // The last tap's Back may take effect only now.
          if (!/context was destroyed|navigat|ERR_ABORTED|not attached/i.test(error.message))
            throw error;
        });
        log.push(`${screen}: ${await step}`);
        if (log.length % 30 === 0 && (await page.locator('bs-app').count())) await goHome(page);
      }
    }
  } catch (error) {
    error.message += `\nSeed ${seed}, after ${log.length} steps:\n${log.slice(-15).join('\n')}`;
    throw error;
  }
  return seen;
}
