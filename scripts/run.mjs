// Bundles one of the TypeScript programs in scripts/ and runs it, since Node 20 cannot read them itself.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';

const [entry] = process.argv.splice(2, 1);
const outDir = mkdtempSync(join(tmpdir(), 'battleship-'));
process.on('exit', () => rmSync(outDir, { recursive: true, force: true }));
await build({
  configFile: false,
  logLevel: 'error',
  publicDir: false,
  ssr: { noExternal: true },
  build: { ssr: entry, outDir, rolldownOptions: { output: { entryFileNames: 'program.mjs' } } },
});
await import(pathToFileURL(join(outDir, 'program.mjs')).href);
