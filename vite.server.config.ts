import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: { ssr: 'src/server/main.ts', outDir: 'dist-server', target: 'node20' },
});
