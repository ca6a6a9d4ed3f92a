import { readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';

import type { Plugin } from 'vite';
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

export default defineConfig({
  // Relative addresses let one build be served from any path.
  base: './',
  build: {
    // index.html tells older browsers that they need these, and the README lists them.
    target: ['chrome111', 'edge111', 'firefox115', 'safari16.4', 'ios16.4'],
    // Safari 16 lacks modulepreload, and only fetches a screen's files a little later.
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // These folders are needed whole, and one file compresses better than dozens.
        codeSplitting: {
          groups: [
            { name: 'index', tags: ['$initial'] },
            { name: 'engine', test: /src[\\/](lib|rules|game|fleet|match)[\\/][\w-]+\.ts/ },
            { name: 'board', test: /src[\\/]ui[\\/]parts[\\/]board[\\/]/ },
            { name: 'missions', test: /src[\\/]missions[\\/]/ },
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
