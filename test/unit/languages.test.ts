import { afterAll, describe, expect, test } from 'vitest';
import { checkTranslation } from '../../scripts/catalogue/translations.ts';
import { cellName } from '../../src/rules/notation.ts';
import { ARSENAL, CLASSIC } from '../../src/rules/rule-sets.ts';
import { parseTarget } from '../../src/ui/screens/game/battle/typed-target.ts';
import { LANGUAGE_TAGS, localeOf, preferredLanguage } from '../../src/ui/text/languages.ts';
import { loadedMessages, loadLanguage } from '../../src/ui/text/loaded-messages.ts';
import { loadMessages, t } from '../../src/ui/text/messages.ts';

afterAll(() => loadLanguage('en', []));

async function speak(language) {
  await loadLanguage(language, []);
  await loadMessages();
}

describe('the check of a translation', () => {
  const SHOTS = 'You fired {count, plural, one {# shot} other {# shots}} at {cell}.';
  const RUSSIAN =
    '{cell}: {count, plural, one {# выстрел} few {# выстрела} many {# выстрелов} other {# выстрела}}';

  test.each([
    ['ru', RUSSIAN, []],
    ['ja', '{cell}に{count, number}発', []],
    ['ru', undefined, ['is missing']],
    [
      'ru',
      RUSSIAN.replace('{cell}', '{call}'),
      ['lacks the text cell', 'has an unknown text call'],
    ],
    ['ru', RUSSIAN.replace('few {# выстрела} ', ''), ['lacks the plural form few']],
    ['ru', `You ${RUSSIAN}`, ['is left in English: You']],
    ['de', SHOTS, ['is left in English: You fired shot shots']],
    ['ja', '<b>{cell}</b>に{count, number}発', ['has an unknown tag b']],
  ])('in %s, %j gives %j', (language, message, problems) => {
    expect(checkTranslation({ shots: SHOTS }, { shots: message }, language)).toEqual(
      problems.map((problem) => `shots ${problem}`),
    );
  });
});

test.each([
  [['es-MX'], 'es', 'es-MX'],
  [['nl', 'PT-pt'], 'pt-BR', 'pt-BR'],
  [['pt-PT'], 'pt-BR', 'pt-PT'],
  [['zh-Hans-SG'], 'zh-Hans', 'zh-Hans-SG'],
  [['en-US@posix'], 'en', 'en-US'],
  [['c'], 'en', 'en'],
])('a browser that lists %j gets %s, formatted as %s', (tags, language, baseName) => {
  expect(preferredLanguage(tags)).toBe(language);
  expect(new Intl.Locale(localeOf(language, tags)).baseName).toBe(baseName);
});

test('of two languages chosen in a row the later is shown, with a part that was loading', async () => {
  await Promise.all([
    loadLanguage('de', []),
    loadMessages('remotePlayScreens'),
    loadLanguage('ru', []),
  ]);
  expect(loadedMessages().language).toBe('ru');
  expect(t('friend.invite')).toMatch(/^\p{sc=Cyrillic}/u);
});

describe('a typed target', () => {
  const read = (text, rules = CLASSIC) => {
    const { value, error } = parseTarget(rules, text, undefined);
    return value ? cellName(rules.board, value.cell) : error;
  };

  test.each([
    ['B٧', 'B7'],
    ['٢،٧', 'B7'],
    ['२,७', 'B7'],
    ['２、７', 'B7'],
    ['ｂ７', 'B7'],
    ['а7', 'A7'],
    ['С7', 'C7'],
    ['Н7', 'H7'],
    ['ı7', 'I7'],
    ['İ7', 'I7'],
    ['i\u03077', 'I7'],
  ])('%s is %s', async (text, cell) => {
    await speak('en');
    expect(read(text)).toBe(cell);
  });

  test('with a letter that could mean two rows, or none, is refused with the way to type it', async () => {
    await speak('en');
    expect(read('в7')).toMatch(/^В could mean row B or row C\. .* 2,7\.$/);
    expect(read('Н7', { ...CLASSIC, board: { rows: 20, cols: 20 } })).toMatch(/row H or row N/);
    for (const text of ['Б7', 'ب٧']) expect(read(text)).toMatch(/^Rows have Latin letters/);
  });

  test.each([
    ['es', 'fila 5 columna 6'],
    ['pt-BR', 'coluna 6, linha 5'],
    ['ar', 'عمود ٦ صف ٥'],
    ['tr', '6. sütun 5. satır'],
    ['zh-Hans', '第5行第6列'],
    ['ja', '6列5行'],
  ])('in %s, %s is E6', async (language, text) => {
    await speak(language);
    expect(read(text)).toBe('E6');
  });

  test.each(LANGUAGE_TAGS)('may name each weapon and direction in %s', async (language) => {
    await speak(language);
    for (const weapon of ARSENAL.weapons.kinds)
      for (const heading of weapon === 'torpedo' ? ['E', 'W'] : [undefined])
        for (const word of heading ? t(`typed.${heading}`).split(' ') : ['']) {
          const text = `${t(`weapon.${weapon}`).toLocaleLowerCase(language)} ${heading ? 'E' : 'E5'} ${word}`;
          expect(parseTarget(ARSENAL, text, undefined).value, text).toMatchObject({
            weapon,
            heading,
          });
        }
  });
});
