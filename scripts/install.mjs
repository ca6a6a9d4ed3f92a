// Installs the packages if the lock file has changed and, with --browser, a Chromium if none is found.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { findChromium, findOnPath, isRoot } from './browser.mjs';

const STAMP = 'node_modules/.installed-lock';

/** @param {string} command @returns {void} */
function run(command) {
  // Output goes to stderr, which leaves stdout to the command that was asked for.
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status === 0) return;
  console.error(`Failed: ${command}`);
  process.exit(1);
}

const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  console.error('Installing packages…');
  // No package needs its install script, and ours would build what the caller may not want.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  writeFileSync(STAMP, lock);
}

if (process.argv.includes('--browser') && !findChromium()) {
  if (isRoot && findOnPath('apt-get')) {
    console.error('No Chromium found. Installing one with apt…');
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  } else {
    console.error("No Chromium found. Downloading Playwright's (or set CHROME_PATH)…");
    run('npx playwright install --no-shell chromium');
  }
}
