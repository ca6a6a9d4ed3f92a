// Builds each released commit from git, with its own lock file, unless that has been done before.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { releaseFolder, RELEASES, ROOT } from './releases.mjs';

/** What a release's server needs in order to run. */
const KEPT = ['package.json', 'bin', 'dist', 'dist-server', 'node_modules'];

/** @param {string} command @param {string} cwd @returns {void} */
function run(command, cwd) {
  const { status } = spawnSync(command, { cwd, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`Failed: ${command}`);
}

/** @param {string} commit @returns {void} */
function build(commit) {
  if (spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status !== 0)
    throw new Error(
      `The released commit ${commit} was not found. This needs git and a clone with its whole ` +
        'history. In a shallow clone, run: git fetch --unshallow',
    );
  console.error(`Building release ${commit}…`);
  const folder = releaseFolder(commit);
  mkdirSync(dirname(folder), { recursive: true });
  const partial = mkdtempSync(`${folder}-partial-`);
  // Build tools treat files under node_modules differently, so the build runs outside the cache.
  const source = mkdtempSync(join(tmpdir(), 'bs-release-'));
  try {
    run(`git archive --output "${join(source, 'source.tar')}" ${commit}`, ROOT);
    run('tar -xf source.tar', source);
    run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', source);
    run('npm run prepare', source);
    run('npm prune --omit=dev --ignore-scripts --no-audit --no-fund', source);
    for (const name of KEPT)
      cpSync(join(source, name), join(partial, name), { recursive: true, verbatimSymlinks: true });
    // A rename is atomic, so an interrupted build is never taken for a complete one.
    renameSync(partial, folder);
  } finally {
    for (const path of [source, partial]) rmSync(path, { recursive: true, force: true });
  }
}

try {
  for (const commit of RELEASES) if (!existsSync(releaseFolder(commit))) build(commit);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
