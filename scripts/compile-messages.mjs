// A plugin for Vite and for the component tests' server. `import messages from './en.ts?compile=NAME'`
// gives the catalogue's export NAME with each ICU message already parsed, so no parser is shipped.
import compile from 'icu-minify/compile';

/**
 * @param {string} code a catalogue, with its types removed
 * @param {string} part the name of one of its exports
 * @returns {Promise<string>} a module whose default export is that part, compiled
 */
async function compileMessages(code, part) {
  const catalogue = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const compiled = Object.entries(catalogue[part]).map(([key, message]) => {
    try {
      return [key, compile(message)];
    } catch (cause) {
      throw new SyntaxError(`The message ${key} is not valid ICU MessageFormat`, { cause });
    }
  });
  return `export default ${JSON.stringify(Object.fromEntries(compiled))};`;
}

/** @type {import('vite').Plugin} */
export const viteMessages = {
  name: 'compile-messages',
  transform: {
    filter: { id: /\?compile=\w+$/ },
    handler: async (code, id) => ({
      code: await compileMessages(code, id.split('=').at(-1)),
      map: null,
    }),
  },
};

/** For @web/test-runner. It must come after the plugin that removes types. */
export const testRunnerMessages = {
  name: 'compile-messages',
  transform: ({ query, body }) => query.compile && compileMessages(body, query.compile),
};
