import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { sendKeysPlugin, sendMousePlugin } from '@web/test-runner-commands/plugins';
import { launchOptions } from './scripts/browser.mjs';
import { testRunnerMessages } from './scripts/compile-messages.mjs';

/** Vite adds an imported style sheet to the page. These tests do without it. */
const noStyleSheets = {
  name: 'no-style-sheets',
  serve: ({ path }) => (path.endsWith('.css') ? { body: '', type: 'js' } : undefined),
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
    noStyleSheets,
    sendKeysPlugin(),
    sendMousePlugin(),
  ],
};
