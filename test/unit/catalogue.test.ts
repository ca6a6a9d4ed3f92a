import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ts } from '../../scripts/catalogue/compiler.ts';
import { report } from '../../scripts/catalogue/report.ts';

const OPTIONS = {
  strict: true,
  lib: ['lib.es5.d.ts', 'lib.es2015.core.d.ts'],
  types: [],
  allowImportingTsExtensions: true,
};

const MESSAGES = `
  import type { firstScreen, playScreens } from './en.ts';
  type Catalogue = typeof firstScreen & typeof playScreens;
  export type MessageKey = keyof Catalogue;
  export type KeyWithoutPlaceholders = {
    [Key in MessageKey]: Catalogue[Key] extends \`\${string}{\${string}\` ? never : Key;
  }[MessageKey];
  const TAGS = { b: 0 };
  export const t = <Key extends MessageKey>(key: Key, values?: object): string => key;
  export const rich = <Key extends MessageKey>(key: Key, values?: object): unknown => key;
  export const textOf = (message: { key: MessageKey }): string => message.key;`;

/** On one line, which each case then continues. */
const PRELUDE = [
  "import { t, rich, textOf, type MessageKey, type KeyWithoutPlaceholders } from './text/messages.ts';",
  "type Level = 'Cadet' | 'Sea Dog';",
  'declare const level: Level, name: string, count: number, flag: boolean;',
].join(' ');

const libraries = new Map();

/** What is reported for a project whose src/ui/view.ts is `view`. */
function check(view, { first = {}, other = {}, later = {}, friend = {}, files = {} } = {}) {
  const part = (name, messages) => `export const ${name} = ${JSON.stringify(messages)} as const;`;
  const sources = {
    'src/ui/text/en.ts': [
      part('firstScreen', { ok: 'OK', no: 'No', ...first }),
      part('playScreens', other),
      part('secondaryScreens', later),
      part('remotePlayScreens', friend),
    ].join('\n'),
    'src/ui/text/messages.ts': MESSAGES,
    'src/app/main.ts': '',
    'src/keys.ts': "export default ['ok', 'no'];",
    'src/ui/view.ts': PRELUDE + view,
    ...files,
  };
  const sourceAt = (path) => sources[path.replace('/project/', '')];
  const host = {
    ...ts.createCompilerHost(OPTIONS),
    directoryExists: () => true,
    fileExists: (path) => sourceAt(path) !== undefined,
    getSourceFile(path, target) {
      const parse = (text) => ts.createSourceFile(path, text, target);
      if (path.startsWith('/project/')) return parse(sourceAt(path));
      if (!libraries.has(path)) libraries.set(path, parse(readFileSync(path, 'utf8')));
      return libraries.get(path);
    },
  };
  const paths = Object.keys(sources).map((path) => `/project/${path}`);
  return report(ts.createProgram(paths, OPTIONS, host), '/project');
}

describe('text outside the catalogue', () => {
  const reported = (text, line = 1) =>
    `src/ui/view.ts:${line}: text outside the catalogue: "${text}"`;

  test.each([
    ['html`<p>fire</p>`', 'fire'],
    ['svg`<text x="1">n</text>`', 'n'],
    ['html`<p>${count} hits</p>`', 'hits'],
    ['html`<p>огонь</p>`', 'огонь'],
    ['html`<a href="a>b" aria-label="close"></a>`', 'close'],
    ['html`<img alt=ship />`', 'ship'],
    ["html`<x-y .aimLabel='aim ${name}'></x-y>`", 'aim'],
    ["html`<p>${flag ? name : 'miss'}</p>`", 'miss'],
    ["html`<p title=${(flag && 'hit') || name}></p>`", 'hit'],
    ['html`<p title="${`${count}x`}"></p>`', '…x'],
    ["html`<p>${[1].map(() => 'hit')}</p>`", 'hit'],
    ["html`<p>${[name, name].join(' or ')}</p>`", ' or '],
    ["const said = { text: 'Try again' }", 'Try again'],
    ["const said = { text: 'miss' }", 'miss'],
    ["const word = () => 'Hit'", 'Hit'],
    ["const word = () => 'try again'", 'try again'],
    ['const hits = () => `${count} hits`', '… hits'],
    ["const words = { hit: 'Hit!' } as const", 'Hit!'],
    ["declare function keep<T>(value: T): T; const word = keep('Hit')", 'Hit'],
    ["let word = 'Hit'; word === name", 'Hit'],
    ["html`<x-y .other=${'Try again'}></x-y>`", 'Try again'],
    ["sentences(name, flag && 'hit')", 'hit'],
    ["commaList([name, 'hit'])", 'hit'],
    ["dotList(['hit'])", 'hit'],
    ["andList(['hit'])", 'hit'],
    ["element.textContent = 'hit'", 'hit'],
    ["element.setAttribute('aria-label', 'hit')", 'hit'],
  ])('reports %s', (source, text) => {
    expect(check(source)).toEqual([reported(text)]);
  });

  test.each([
    'html`<p>${level}</p>`',
    'html`<x-y heading=${level}></x-y>`',
    'declare const levels: Level[]; html`${levels}`',
    'dotList([level])',
    "const ID = 'Cadet'; ID === name; html`${ID}`",
  ])('reports the id in %s', (source) => {
    expect(check(source)).toEqual([`${reported('Cadet')} can be shown here`]);
  });

  test('gives the line of the text, not of its template', () => {
    expect(check('html`<p\n class=${\nname}>\nfire</p>`')).toEqual([reported('fire', 4)]);
  });

  test.each([
    "html`<p class=\"big card\" title=${t('ok')}>${t('no')} · ${count}&nbsp;\\u00d7</p>`",
    'html`<!-- a note --><style>p { color: red }</style>`',
    'html`<p data-level=${level} .level=${level} @click=${() => level}></p>`',
    "html`${level === 'Cadet' && name}`",
    "const chosen: Level = 'Sea Dog'",
    "declare function pick<T extends Level>(level: T): T; pick('Cadet')",
    "name === 'Enter'",
    "switch (name) { case 'Enter': }",
    "['Home', 'End'].includes(name)",
    "const ID = 'You'; name === ID",
    "const sizes = { 'Patrol Boat': 1 }; sizes['Patrol Boat']; 'Patrol Boat' in sizes",
    'throw new RangeError(`No such ship ${name}`)',
    "class Refusal extends Error { constructor() { super('Not allowed'); } }",
    "import './Two words here'; import('./Two words here')",
    'css`p { margin: auto auto }`',
    "element.style.margin = 'auto auto'",
    "element.querySelector('main button')",
    "meta.media = flag ? 'all' : 'not all'",
    "matchMedia('screen and (hover)')",
    "const hull = 'M 0 0 h 4 v 2 z m 1 1 H V'",
    "html`<p class=\"a ${flag ? 'big card' : ''}\"></p>`",
    "element.className = 'big card'",
    "localStorage.getItem('Last game')",
    "interface Setting { name: string }; const pace: Setting = { name: 'Last game' }",
    "const kind = 'hit'",
  ])('allows %s', (source) => {
    expect(check(source)).toEqual([]);
  });

  test('is looked for only in src/ui, src/modes and src/app', () => {
    const source = "export default 'Hit';";
    const files = { 'src/app/a.ts': source, 'src/game/a.ts': source, 'src/modes/a.ts': source };
    expect(check('', { files })).toEqual([
      'src/app/a.ts:1: text outside the catalogue: "Hit"',
      'src/modes/a.ts:1: text outside the catalogue: "Hit"',
    ]);
  });
});

describe('keys', () => {
  const other = { 'level.Cadet': 'Cadet', 'level.Sea Dog': 'Sea Dog', late: 'Late' };
  const useAll = "t(`level.${level}`); t('late');";

  test('are used by a literal or by the type of a template literal', () => {
    expect(check(useAll, { other })).toEqual([]);
  });

  test.each(['MessageKey', 'KeyWithoutPlaceholders'])('are not used by the type %s', (type) => {
    const view = `t(\`level.\${level}\`); declare const key: ${type}; t(key); t(\`\${key}\`);`;
    expect(check(view, { other })).toEqual(['src/ui/text/en.ts:2: late is not used']);
  });

  test('must not be in both parts', () => {
    expect(check('', { other: { ok: 'OK' } })).toEqual([
      'src/ui/text/en.ts:2: ok is also in firstScreen',
    ]);
  });

  test('of the later part are refused in a module that can be imported without it', () => {
    const importing = (call) => ({
      later: { won: 'Won' },
      files: { 'src/app/main.ts': `declare const withMessages: Function; ${call};` },
    });
    expect(check("const key = 'won'", importing("import('../ui/view.ts')"))).toEqual([
      'src/ui/view.ts:1: won is in secondaryScreens, but this module can be imported without it',
    ]);
    const wrapped = importing("withMessages('secondaryScreens', import('../ui/view.ts'))");
    expect(check("const key = 'won'", wrapped)).toEqual([]);
  });

  test('of the friend part are refused outside that mode', () => {
    const friend = { pair: 'Pair' };
    expect(check("const key = 'pair'", { friend })).toEqual([
      'src/ui/view.ts:1: pair is in remotePlayScreens, which only src/modes/friend/, src/modes/challenge/, src/ui/parts/friends/ may use',
    ]);
    const files = { 'src/modes/friend/keys.ts': "export default 'pair';" };
    expect(check('', { friend, files })).toEqual([]);
  });

  test('of notices must be in the first part, or else in the friend part', () => {
    const files = { 'src/modes/friend/keys.ts': "export default 'notice.back';" };
    expect(check('', { friend: { 'notice.back': 'Back' }, files })).toEqual([]);
    expect(check("t('notice.full')", { other: { 'notice.full': 'Full' } })).toEqual([
      'src/ui/text/en.ts:2: notice.full is a notice, so it must be in firstScreen',
    ]);
  });

  test.each([
    ["import '../ui/view.ts';", true],
    ["import { type A } from '../ui/view.ts';", true],
    ["export * from '../ui/view.ts';", true],
    ["import type { A } from '../ui/view.ts';", false],
    ["export type { A } from '../ui/view.ts';", false],
    ["import('../ui/view.ts');", false],
  ])('of the second part are asked for too early after %s: %s', (shell, early) => {
    const files = { 'src/app/main.ts': "import './shell.ts';", 'src/app/shell.ts': shell };
    const lines = Object.keys(other).map(
      (key) => `src/ui/view.ts:1: ${key} is in playScreens, but src/app/main.ts loads this module`,
    );
    expect(check(useAll, { other, files }).sort()).toEqual(early ? lines.sort() : []);
  });
});

describe('messages', () => {
  const BOLD = '{count, plural, other {<b>#</b>}}';
  const SELECT = '{who, select, you {You} other {{name}}}';

  test.each([
    ['{name', "t('m')", /en.ts:1: m does not parse/],
    ['{who, select, you {You}}', "t('m')", /en.ts:1: m does not parse/],
    ['<i>Hit</i>', "rich('m')", /en.ts:1: m has the tag <i>, which rich does not know/],
    [BOLD, "t('m', { count })", /view.ts:1: m has tags, so it needs rich/],
    ['<b>Hit</b>', "const say = t; say(flag ? 'm' : 'ok')", /m has tags, so it needs rich/],
    [
      '<b>Hit</b>',
      "const said = { key: 'm' } as const; textOf(said)",
      /m has tags, so it needs rich/,
    ],
    [
      '<b>Hit</b>',
      "const key: KeyWithoutPlaceholders = 'm'",
      /m has tags, so it must go straight to rich/,
    ],
    ['{name}', "t(flag ? 'm' : 'ok', {})", /view.ts:1: m needs {name}, which this call may not/],
    ['{name}', "t('m', { name: flag ? name : undefined })", /m needs {name}/],
    ['{n, number}', "t(flag ? 'm' : 'ok', { n: name })", /m needs a number for {n}/],
    ['{n}', "t(flag ? 'm' : 'ok', { n: count })", /m needs a string for {n}/],
    [SELECT, "t('m', { who: name })", /m needs {name}/],
    [SELECT, "t('m', { who: 'they' } as const)", /m needs {name}/],
    ['{level}', "t('m', { level })", /m is given text outside the catalogue: "Cadet" for {level}/],
  ])('reports %s with %s', (m, view, line) => {
    expect(check(view, { first: { m } })).toEqual([expect.stringMatching(line)]);
  });

  test.each([
    [BOLD, "rich('m', { count })"],
    ['<b>Hit</b>', "rich('m'); declare const key: KeyWithoutPlaceholders; t(key)"],
    ['<b>Hit</b>', "{ const t = (key: string) => key; t('m') }"],
    [SELECT, "t('m', { who: 'you' } as const)"],
    [SELECT, "t('m', { who: level, name })"],
  ])('allows %s with %s', (m, view) => {
    expect(check(view, { first: { m } })).toEqual([]);
  });
});
