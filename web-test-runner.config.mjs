import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { launchOptions } from './scripts/browser.mjs';
import { testRunnerMessages } from './scripts/compile-messages.mjs';

/** As in Vite, importing a style sheet adds it to the page. */
const styleSheets = {
  name: 'style-sheets',
  serve({ path, headers }) {
    if (!path.endsWith('.css') || headers['sec-fetch-dest'] !== 'script') return undefined;
    const link = `Object.assign(document.createElement('link'), { rel: 'stylesheet', href: '${path}?sheet' })`;
    return { body: `document.head.append(${link})`, type: 'js' };
  },
};

export default {
  files: 'test/components/*.test.ts',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // Real keys and pointer moves go to the page in front, so there can be only one.
  concurrency: 1,
  browsers: [
    chromeLauncher({
      launchOptions: { ...launchOptions(), defaultViewport: { width: 1280, height: 800 } },
    }),
  ],
  testFramework: { config: { timeout: 30_000 } },
  plugins: [
    esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }),
    testRunnerMessages,
    styleSheets,
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
};
