import { readFileSync } from 'node:fs';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const manifest = JSON.parse(
  readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8'),
) as Partial<ManifestOptions>;

export default defineConfig({
  // Relative addresses let one build be served from any path.
  base: './',
  build: { modulePreload: { polyfill: false } },
  worker: { format: 'es' },
  plugins: [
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
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 120_000 },
});
