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

/**
 * Modules that are needed together, by the start of their paths. Each list becomes one file, with what it
 * imports. One file compresses better than dozens, and the first download names every file.
 */
const BUNDLES = {
  engine: ['src/(lib|rules|game|fleet|match)/[^/]+$'],
  page: [
    'src/ui/parts/(styles/|badge|checkbox-field|error-page|labelled-number|language-field|link-error|top-bar)',
    'src/ui/parts/announcement',
    'src/ui/text/maps',
    'node_modules/lit/directives/(guard|live|repeat)',
  ],
  board: ['src/ui/parts/(board/|gameplay-checkboxes)', 'src/ui/text/shots'],
  placement: ['src/ui/parts/(placement/|rules/choice-cards)'],
  modes: [
    'src/modes/(driver|computer-seat|computer/driver|\\w+-rules|[^/]+/settings)',
    'src/(app/computer/game-analyst|storage/(game-rows|stored-career))',
  ],
  missions: [
    'src/(missions/|review/career|ui/parts/(rank|local-now))',
    'src/modes/(dealt-game|daily/driver|mission/(driver|ui/stars\\.))',
  ],
  links: ['src/links/', 'node_modules/@thi.ng/bitstream'],
  friends: ['src/modes/friend-settings', 'node_modules/@noble/ciphers'],
  rooms: ['src/modes/(friend-store|friend/(friends|rooms/invitation-code))'],
  forms: ['src/ui/parts/(copy-field|name-field|friends/(own-name|invitation-page|link-opener))'],
  webrtc: ['src/peer/(connection|direct-link|webrtc-link)'],
  review: [
    'src/review/(timeline|grade-summary|sharing|statistics|firing-faults)',
    'src/ui/parts/(line-chart|medal|review/(grading|share-button))',
  ],
};

const groups = Object.entries(BUNDLES).map(([name, paths]) => ({
  name,
  test: (id: string) => new RegExp(`^(${paths.join('|')})`).test(normalizePath(relative('.', id))),
}));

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
        codeSplitting: { groups: [{ name: 'index', tags: ['$initial'] }, ...groups] },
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
