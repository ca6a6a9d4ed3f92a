import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { normalizePath, type Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { viteMessages } from './scripts/compile-messages.mjs';

const manifest = JSON.parse(
  readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8'),
) as Partial<ManifestOptions>;

const templateMinifier = minifyTemplates({
  include: 'src/**/*.ts',
  failOnError: true,
  // Without its slash an SVG shape would swallow the shapes after it.
  options: {
    minifyOptions: {
      keepClosingSlash: true,
      conservativeCollapse: true,
      removeAttributeQuotes: true,
    },
  },
});

/** Static hosts look for 404.html. Some refuse a request for it by name, so it has a second name. */
const linkMender: Plugin = {
  name: 'link-mender',
  generateBundle() {
    const source = readFileSync(new URL('mend-link.html', import.meta.url));
    for (const fileName of ['mend-link.html', '404.html'])
      this.emitFile({ type: 'asset', fileName, source });
  },
};

/** A static copy has rooms if it is built with the address of a server that admits it. */
const server = process.env.BATTLESHIP_SERVER;
const serverNamer: Plugin = {
  name: 'server-namer',
  transformIndexHtml() {
    if (!server) return [];
    const content = new URL('room/', server.replace(/\/?$/, '/')).href;
    return [{ tag: 'meta', attrs: { name: 'rooms', content }, injectTo: 'head' }];
  },
};

/** Bundles the modules whose path inside `src` matches, with what they import, into one file. */
const group = (name: string, path: RegExp): { name: string; test: (id: string) => boolean } => ({
  name,
  test: (id) => path.test(normalizePath(relative('src', id))),
});

export default defineConfig({
  // Relative addresses let one build be served from any path.
  base: './',
  build: {
    // index.html tells older browsers that they need these, and docs/phones.md lists them.
    target: ['chrome111', 'edge111', 'firefox115', 'safari16.4', 'ios16.4'],
    // Safari 16 lacks modulepreload, and only fetches a screen's files a little later.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The package does not say so, and its unused template tags would be in the first download.
      treeshake: { moduleSideEffects: [{ test: /preact-signals/, sideEffects: false }] },
      output: {
        // These are needed whole, and the first download lists every file that it may import.
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'] },
            group('engine', /^(lib|rules|game|fleet|match)\/[\w-]+\.ts/),
            group('parts', /^ui\/parts\/(board\/|styles\/|badge|top-bar|error-page|checkbox)/),
            group('placement', /^ui\/parts\/(placement\/|rules\/choice-cards)/),
            group('modes', /^modes\/(driver|computer-seat|\w+-rules|[\w-]+\/settings)\.ts/),
            group('missions', /^(missions\/|review\/career|ui\/parts\/(rank|local-now))/),
            group('links', /^links\//),
            group('review', /^review\/(timeline|appraisal|sharing|statistics|firing-faults)/),
            group(
              'forms',
              /^ui\/parts\/((copy|name)-field|link-error|friends\/(own-name|invitation-page))/,
            ),
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    { ...templateMinifier, apply: 'build' },
    viteMessages,
    linkMender,
    serverNamer,
    VitePWA({
      manifest,
      // src/app/install/updates.ts registers the service worker, and asks before it updates.
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,wasm}'],
        globIgnores: ['404.html'],
        // Routes are fragments, so no other path is answered, unless its # has become %23.
        navigateFallback: 'mend-link.html',
        navigateFallbackAllowlist: [/^[^?]*%23(\/|%2F)/i],
        // Sites and apps add tracking parameters to links.
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
  test: {
    include: ['test/unit/**/*.test.ts'],
    testTimeout: 120_000,
    maxWorkers: '100%',
    isolate: false,
  },
});
