import { readFileSync } from 'node:fs';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import type { Plugin } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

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

/**
 * Vite wraps each `import()` in code that preloads files. Here there are none, so only its event stays.
 * The app answers that with a notice, so the error stops its caller but is not an uncaught one.
 */
const leanImports: Plugin = {
  name: 'lean-imports',
  apply: 'build',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => `export const __vitePreload = (load) => load().catch((error) => {
      dispatchEvent(new Event('vite:preloadError'));
      addEventListener('unhandledrejection', (event) => event.reason === error && event.preventDefault());
      throw error;
    });`,
  },
};

/** The page's styles are few, and a file of their own would hold up the first paint. */
const inlineStyles: Plugin = {
  name: 'inline-styles',
  transformIndexHtml: {
    order: 'post',
    handler(page, { bundle = {} }) {
      const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith('.css'));
      if (sheet?.type !== 'asset') return page;
      Reflect.deleteProperty(bundle, sheet.fileName);
      return page
        .replace(/<link rel="stylesheet".*?>/, () => `<style>${String(sheet.source)}</style>`)
        .replace(/\n\s*/g, '\n');
    },
  },
};

export default defineConfig({
  // Relative addresses let one build be served from any path.
  base: './',
  build: {
    modulePreload: false,
    cssCodeSplit: false,
    rolldownOptions: {
      output: {
        // Left alone, shared modules become a score of tiny files, which compress badly.
        codeSplitting: {
          groups: [
            { name: 'home', tags: ['$initial'], priority: 1 },
            { name: 'play', test: /(setup-screen|game-screen|seating)\.ts$/ },
          ],
        },
      },
    },
  },
  worker: { format: 'es' },
  plugins: [
    { ...templateMinifier, apply: 'build' },
    leanImports,
    inlineStyles,
    VitePWA({
      manifest,
      // src/app/updates.ts registers the service worker, and asks before it updates.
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
