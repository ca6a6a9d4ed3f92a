// Which language is shown, changing it, and play between two languages.
import { expect, OFFLINE, PHONE, prepare, test } from '../e2e/support/fixtures.ts';
import { nonDefaultEntries, storedFleet, storedRows } from '../e2e/support/outside.ts';
import { offlineReady, shotsAt, startSolo, status, target } from '../e2e/support/player.ts';
import { messagesOf, readerOf } from './support/reader.ts';

/** Opens the game in a browser with this list of languages. */
const browsing = (languages) => (context) =>
  context.addInitScript(
    (value) => Object.defineProperty(navigator, 'languages', { value }),
    languages,
  );

const pageLanguage = (page) => page.locator('html').getAttribute('lang');

test('the first screen is in the first listed language that the game has, and shows no other text before', async ({
  openDevice,
  site,
}) => {
  for (const [languages, language] of [
    [['pt-PT'], 'pt-BR'],
    [['it-IT', 'de-AT', 'en'], 'de'],
    [['zh-CN'], 'zh-Hans'],
    [['ar-EG'], 'ar'],
    [['it'], 'en'],
  ]) {
    const fetched = [];
    const page = await openDevice(site.url, async (context) => {
      await browsing(languages)(context);
      context.on('request', (request) => fetched.push(request.url()));
      // Every title that the home screen is ever drawn with.
      await context.addInitScript(() => {
        window.titles = new Set();
        const note = () => {
          const home = document.querySelector('bs-app')?.shadowRoot?.querySelector('bs-home');
          const shown = [home?.shadowRoot?.querySelector('h1'), ...document.querySelectorAll('h1')];
          for (const heading of shown)
            if (heading?.checkVisibility()) window.titles.add(heading.textContent);
          requestAnimationFrame(note);
        };
        note();
      });
    });
    const title = (await messagesOf(language))['home.title'];
    await expect.poll(() => page.evaluate(() => [...window.titles])).toEqual([title]);
    expect([await page.title(), await pageLanguage(page)]).toEqual([title, language]);
    expect(fetched.filter((url) => /\/(en|de|ar|pt-BR|zh-Hans)-[\w-]{8}\.js$/.test(url))).toEqual([
      expect.stringContaining(`/${language}-`),
    ]);
  }
});

test.describe(() => {
  test.use({ ...PHONE, ...OFFLINE });

  test('the language changes at once, offline and in mid-game, and is kept', async ({
    page,
    site,
  }) => {
    await page.goto(site.url);
    await offlineReady(page);
    await site.stop();
    await page.reload();
    await startSolo(page);
    const english = await readerOf(page, 'en');
    await english.fire('B7');
    await english.ownTurn();
    await english.cell('B7').press('Enter');
    await expect(page.getByText(english.messages['refusal.alreadyFired'])).toBeVisible();
    const before = await english.cell('A1').boundingBox();
    await english.press('game.menu');
    const menu = page.getByRole('combobox');
    await expect(menu).toHaveAccessibleName('Language');
    await expect(menu.getByRole('option')).toContainText([
      'Español',
      'Deutsch',
      'Русский',
      'العربية',
      '日本語',
    ]);
    await menu.focus();
    await menu.selectOption({ label: 'العربية' });

    const arabic = await readerOf(page, 'ar');
    await expect(menu).toHaveAccessibleName(arabic.messages['settings.language']);
    await expect(menu).toBeFocused();
    await arabic.press('common.close');
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await expect(arabic.cell('A1')).toHaveAccessibleName(
      new RegExp(arabic.messages['cell.mark.unknown']),
    );
    await expect(page.getByText(english.messages['refusal.alreadyFired'])).toHaveCount(0);
    await expect(status(page)).toContainText('\u2068B7\u2069');
    expect((await arabic.cell('A1').boundingBox()).x).toBe(before.x);
    expect((await arabic.button('common.home').boundingBox()).x).toBeGreaterThan(300);

    await page.reload();
    await arabic.ownTurn();
    await page.goto(`${site.url}#/settings`);
    await page.locator('#language').selectOption({ index: 0 });
    await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
  });
});

test('an input method’s Enter confirms its text, and the next Enter fires', async ({
  page,
  site,
  context,
}) => {
  await page.goto(site.url);
  await startSolo(page);
  await target(page).focus();
  const session = await context.newCDPSession(page);
  const enter = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 229 };
  await session.send('Input.imeSetComposition', {
    text: 'ｂ７',
    selectionStart: 2,
    selectionEnd: 2,
  });
  await session.send('Input.insertText', { text: 'ｂ７' });
  // In this order, and with its character, as Safari sends it.
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...enter });
  await expect(target(page)).toHaveValue('ｂ７');
  await target(page).fill('Ａ１');
  await page.keyboard.press('Enter');
  await expect(shotsAt(page, 'Enemy waters')).toHaveAccessibleName(/^A1/);
});

test('a player in Arabic and one in Japanese play to a verified end, and open each other’s review', async ({
  openDevice,
  site,
}) => {
  const open = async (language) =>
    readerOf(await openDevice(site.url, browsing([language])), language);
  const players = [await open('ar'), await open('ja')];
  const [arabic, japanese] = players;
  for (const each of players) await each.start('friend');
  await arabic.chooseRules('Quick');
  await arabic.press('friend.invite');
  await japanese.press('friend.join');
  await japanese.pasteCodeOf(arabic);
  await arabic.pasteCodeOf(japanese);
  for (const each of players) await each.press('place.ready');
  await arabic.ownTurn();
  const [ofArabic, ofJapanese] = await Promise.all(
    players.map(async ({ page }) => (await storedFleet(page)).flat()),
  );
  for (const [round, name] of ofJapanese.entries()) {
    await arabic.fire(name);
    if (round < ofArabic.length - 1) await japanese.fire(ofArabic[round]);
  }

  const links = [];
  for (const { page, messages, press, field } of players) {
    await expect(page.getByText(messages['audit.verified'])).toBeVisible();
    await press('common.share');
    links.push(await field('share.link').inputValue());
  }
  const headers = await Promise.all(
    players.map(async ({ page }) => (await storedRows(page))[0].header),
  );
  expect(headers[0]).toEqual(headers[1]);
  for (const { page, messages } of players) {
    await page.goto(links.pop());
    await expect(page.getByRole('figure', { name: messages['review.accuracy'] })).toContainText(
      /\d/,
    );
  }
});

test('a Turkish browser gives the same Daily and the same hashes as an English one', async ({
  browser,
  site,
  faults,
}) => {
  const recordIn = async (locale, language) => {
    const context = await browser.newContext({ locale });
    await prepare(context, { seed: 1, pauseMs: 0, faults });
    const page = await context.newPage();
    await page.clock.setFixedTime('2027-01-06T12:00Z');
    await page.goto(`${site.url}#/daily`);
    const player = await readerOf(page, language);
    await player.press('common.start');
    await player.ownTurn();
    for (const typed of language === 'tr' ? ['ı7', 'İ8', 'i9'] : ['I7', 'I8', 'I9']) {
      await target(page).fill(typed);
      await page.keyboard.press('Enter');
      await expect(status(page)).toContainText(`I${typed[1]}`);
    }
    const [{ header }] = await storedRows(page);
    const record = { header, entries: await nonDefaultEntries(page) };
    await context.close();
    return record;
  };
  const english = await recordIn('en-US', 'en');
  expect(english.entries).toHaveLength(8);
  expect(await recordIn('tr-TR', 'tr')).toEqual(english);
});

test('controls whose code arrives before their text wait for it', async ({ page, site }) => {
  await page.goto(site.url);
  const player = await readerOf(page, 'en');
  await player.start('computer');
  await player.chooseRules('Arsenal');
  await player.press('place.ready');
  await player.ownTurn();

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\/en-[\w-]+\.js$/, async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('"weapon.choice"')) await held;
    await route.fulfill({ response });
  });
  await page.reload();
  await player.fire('J1');
  await expect(page.getByRole('radiogroup')).toHaveCount(0);
  release();
  await expect(page.getByRole('radiogroup')).toBeVisible();
});
