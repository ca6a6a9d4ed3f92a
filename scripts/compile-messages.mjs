// A plugin for Vite and for the component tests' server. `import messages from './de.ts?compile=NAME'`
// gives a language's messages in the part NAME with each already parsed, so no parser is shipped.
// src/ui/text/compiled.d.ts describes the module.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import compile from 'icu-minify/compile';
import { transformWithOxc } from 'vite';

const ENGLISH = new URL('../src/ui/text/en.ts', import.meta.url);
const FIRST_PART = 'firstScreen';

/** @param {string} code @returns {Promise<Record<string, Record<string, string>>>} */
const exportsOf = (code) => import(`data:text/javascript,${encodeURIComponent(code)}`);

/** @param {object[]} elements @returns {object[]} the placeholders for text, at any depth */
const textPlaceholders = (elements) =>
  elements.flatMap((element) => {
    if (element.type === TYPE.argument) return element;
    const branches = Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return textPlaceholders(element.children ?? branches);
  });

/**
 * Keeps a name or a cell from reordering the right-to-left sentence around it.
 * @param {string} message @returns {string}
 */
const isolatePlaceholders = (message) =>
  textPlaceholders(parse(message, { captureLocation: true }))
    .map(({ location: { start, end } }) => [start.offset, end.offset])
    .sort(([a], [b]) => b - a)
    .reduce(
      (text, [from, to]) =>
        `${text.slice(0, from)}\u2068${text.slice(from, to)}\u2069${text.slice(to)}`,
      message,
    );

/**
 * @param {string} code a language's file, with its types removed
 * @param {string} path where that file is
 * @param {string} part the name of one of the English catalogue's exports
 * @returns {Promise<string>} a module whose default export is that part, compiled
 */
async function compileMessages(code, path, part) {
  const { code: englishCode } = await transformWithOxc(readFileSync(ENGLISH, 'utf8'), 'en.ts');
  const [english, own] = await Promise.all([englishCode, code].map(exportsOf));
  const messages = own.default ?? own[part];
  const locale = new Intl.Locale(basename(path, '.ts'));
  // Node 20 has the property, and later versions the method.
  const isRightToLeft = (locale.getTextInfo?.() ?? locale.textInfo).direction === 'rtl';
  const compiled = Object.keys(english[part]).map((key) => {
    try {
      return [key, compile(isRightToLeft ? isolatePlaceholders(messages[key]) : messages[key])];
    } catch (cause) {
      throw new SyntaxError(`The message ${key} is missing, or is not valid ICU`, { cause });
    }
  });
  const module = `export default ${JSON.stringify(Object.fromEntries(compiled))};`;
  if (part !== FIRST_PART) return module;
  const loaders = Object.keys(english)
    .filter((other) => other !== FIRST_PART)
    .map((other) => `${other}: () => import('./${basename(path)}?compile=${other}')`);
  return `${module}
    export const isRightToLeft = ${isRightToLeft};
    export const parts = { ${loaders.join()} };`;
}

/** @type {import('vite').Plugin} */
export const viteMessages = {
  name: 'compile-messages',
  transform: {
    filter: { id: /\?compile=\w+$/ },
    handler: async (code, id) => ({
      code: await compileMessages(code, ...id.split('?compile=')),
      map: null,
    }),
  },
};

/** For @web/test-runner. It must come after the plugin that removes types. */
export const testRunnerMessages = {
  name: 'compile-messages',
  transform: ({ query, body, path }) => query.compile && compileMessages(body, path, query.compile),
};
