// The package as someone else gets it: installed in an empty folder, and run by its command.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beginInRoom } from '../e2e/support/challenges.ts';
import { expect, test } from '../e2e/support/fixtures.ts';
import { button, heading, playShots, startSolo, winningShots } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';

const npm = (command, cwd) =>
  execSync(`npm ${command} --no-audit --no-fund`, { cwd, encoding: 'utf8', stdio: 'pipe' });

const SOURCES = {
  'a tarball': (folder) => {
    const [{ filename, files }] = JSON.parse(
      /^\[.*/ms.exec(npm(`pack --json --pack-destination "${folder}"`))[0],
    );
    const tops = new Set(files.map(({ path }) => path.split('/')[0]));
    expect([...tops].sort()).toEqual([
      'LICENSE',
      'README.md',
      'bin',
      'deploy',
      'dist',
      'dist-server',
      'package.json',
    ]);
    return join(folder, filename);
  },
  'a git URL': () => `git+${pathToFileURL('.').href}`,
};

for (const [name, source] of Object.entries(SOURCES))
  test(`installed from ${name}, it serves a playable game, a lobby and rooms`, async ({
    page,
    openDevice,
    faults,
  }) => {
    const folder = mkdtempSync(join(tmpdir(), 'battleship-package-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(`install "${source(folder)}"`, folder);
    const server = await runServer(
      ['--port', '0'],
      [join(folder, 'node_modules/.bin/battleship-pwa')],
      folder,
    );
    try {
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      await page.goto(`http://127.0.0.1:${server.port}/`);
      await startSolo(page);
      await playShots(page, await winningShots(page));
      await expect(heading(page, 'You are the winner!')).toBeVisible();
      await button(page, 'Home').click();
      await button(page, 'Play a friend').click();
      await expect(page.getByText('Nobody else is here yet.')).toBeVisible();
      await button(page, 'Home').click();
      const guest = await openDevice('about:blank');
      await beginInRoom(page, guest);
      await guest.close();
    } finally {
      // An open page would report the lobby's socket as an error once the server has gone.
      await page.close();
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  });
