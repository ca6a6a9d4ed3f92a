import { truncateSync, writeFileSync } from 'node:fs';
import { DEEP_WATER } from '../../src/rules/rule-sets.ts';
import { expectAccessible } from './support/axe.ts';
import { backupOf, exportFile, importFile, savedGame } from './support/backups.ts';
import { expect, test } from './support/fixtures.ts';
import { allRows, fillDatabase, inDatabase, SHORT_GAMES } from './support/outside.ts';
import {
  button,
  heading,
  playShots,
  resumeButtons,
  shotsAt,
  startSolo,
  winningShots,
} from './support/player.ts';

/** All that is stored, but for what is only worked out from it, and the tips seen on this device. */
const everything = async (page) =>
  (await allRows(page)).filter(([[prefix, name]]) => prefix !== 'facts' && name !== 'tips-seen');

const wipe = (page) => inDatabase(page, (store) => store.clear());

const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed)
    : value && typeof value === 'object'
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, member]) => [key, reversed(member)]),
        )
      : value;

const RESAVED = {
  'as it was': (text) => text,
  'byte-order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'tabs and other key order': (text) => JSON.stringify(reversed(JSON.parse(text)), null, '\t'),
};

const OTHER_ENCODINGS = {
  'UTF-16, unmarked': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16, big-endian, unmarked': (text) => Buffer.from(text, 'utf16le').swap16(),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
};

test('export, wipe and import restore everything exactly, however the file was re-saved', async ({
  page,
  site,
}) => {
  await fillDatabase(page, site, [SHORT_GAMES]);
  await page.goto(site.url);
  await startSolo(page);
  await button(page, 'Hint').click();
  await expect(button(page, 'Hint')).toHaveAttribute('aria-pressed', 'true');
  await playShots(page, await winningShots(page));
  await expect(heading(page, 'You are the winner!')).toBeVisible();
  await button(page, 'Home').click();
  await startSolo(page);
  await playShots(page, ['A1', 'B2']);
  await button(page, 'Home').click();
  await button(page, 'Settings').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Zoë');
  await page.keyboard.press('Tab');
  await page.getByRole('combobox', { name: 'Theme' }).selectOption('Dark');
  await page.getByRole('combobox', { name: 'Computer’s pace' }).selectOption('Quick');
  await page.getByRole('checkbox', { name: 'Sound' }).uncheck();
  await expect(button(page, 'Export')).toHaveAccessibleDescription(
    /hidden fleets of unfinished\s+games/,
  );
  await importFile(page, backupOf([savedGame(1, { rules: DEEP_WATER })]));

  const text = await exportFile(page);
  const stored = await everything(page);
  expect(stored.map(([key]) => key.join())).toEqual(
    expect.arrayContaining(['setting,lessons', 'setting,name', 'setting,theme']),
  );
  await expectAccessible(page, 'settings');
  await wipe(page);
  for (const [form, resave] of Object.entries(OTHER_ENCODINGS)) {
    expect(await importFile(page, resave(text)), form).toMatch(
      /another text encoding. Save it as UTF-8/,
    );
    expect(await everything(page), form).toEqual([]);
  }
  for (const [form, resave] of Object.entries(RESAVED)) {
    await wipe(page);
    expect(await importFile(page, resave(text)), form).toMatch(
      /^Imported. Added 3 games. Added \d settings. Added to the Admiral’s notes.$/,
    );
    expect(await everything(page), form).toEqual(stored);
  }
  expect(await importFile(page, text)).toBe('Imported. Skipped 3 games that you had already.');
  expect(await everything(page)).toEqual(stored);

  await page.goto(site.url);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(7, 22, 36)');
  await resumeButtons(page).click();
  await expect(shotsAt(page, 'Enemy waters')).toHaveCount(2);
});

test('an import extends a game, never shortens one, and keeps the local copy where two differ', async ({
  page,
  site,
}) => {
  const upTo = (game, lines) => ({ ...game, lines: game.lines.slice(0, lines) });
  const [one, two, three] = [1, 2, 3].map((number) => savedGame(number));
  const resigned = upTo(three, 10);
  resigned.lines.push({ entry: { ...three.lines.at(-2).entry, resignedAt: 8 } });

  await page.goto(`${site.url}#/settings`);
  await importFile(page, backupOf([upTo(one, 10), two, resigned], { name: 'Ann' }));
  expect(
    await importFile(page, backupOf([one, upTo(two, 10), three, one], { name: 'Ben', pace: 150 })),
  ).toBe(
    'Imported. Brought 1 game up to date. Skipped 2 games that you had already. Kept your own copy of 1 game that differed. Added 1 setting. Kept your own choice in 1 setting that differed.',
  );
  expect(JSON.parse(await exportFile(page))).toMatchObject({
    games: [one, two, resigned],
    settings: { name: 'Ann', pace: 150 },
  });
});

test('a name that really has a replacement character is not taken for a wrong encoding', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/settings`);
  expect(await importFile(page, backupOf([], { name: 'Zo\ufffd' }))).toContain('Added 1 setting');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Zo\ufffd');
});

test('a bad file is refused with the cause, and changes nothing', async ({
  page,
  site,
}, testInfo) => {
  const [good, cheat] = [savedGame(1), savedGame(2)];
  cheat.lines[3].entry.results[0].hit = !cheat.lines[3].entry.results[0].hit;
  const path = testInfo.outputPath('huge.json');
  writeFileSync(path, '');
  truncateSync(path, 200_000_001);

  await page.goto(`${site.url}#/settings`);
  await importFile(page, backupOf([savedGame(3)]));
  const stored = await everything(page);
  for (const [file, cause] of [
    [' ', 'is empty'],
    ['\x89PNG', 'not a Battleship backup'],
    [Buffer.from('\x89PNG\0\0', 'latin1'), 'not a Battleship backup'],
    ['{"name":"battleship-pwa"}', 'not a Battleship backup'],
    [backupOf([good]).slice(0, -99), 'cut short'],
    [backupOf([good]).replace('"format":1', '"format":3'), 'newer Battleship'],
    ['{"app":"battleship-pwa","format":1}', 'are missing'],
    [backupOf([good, { ...good, lines: 7 }]), 'game 2 in it'],
    [backupOf([good, cheat]), 'game 2 in it'],
    [backupOf([good], { lessons: [1] }), 'setting “lessons”'],
    [{ path }, 'larger than 200 MB'],
  ])
    expect(await importFile(page, file)).toMatch(new RegExp(`${cause}.* Nothing was changed.$`));
  expect(await everything(page)).toEqual(stored);
});
