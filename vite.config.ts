import { readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';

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

export default defineConfig({
  // Relative addresses let one build be served from any path.
  base: './',
  worker: { format: 'es' },
  plugins: [
    { ...templateMinifier, apply: 'build' },
    viteMessages,
    VitePWA({
      manifest,
      // src/app/install/updates.ts registers the service worker, and asks before it updates.
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,wasm}'],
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
