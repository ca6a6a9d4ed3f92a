import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';

export function findMiniBrowser() {
  const path = readdirSync('/usr/lib')
    .map((architecture) => `/usr/lib/${architecture}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  if (!path) throw new Error('These tests need webkit2gtk-driver, xvfb, xauth and dbus-x11');
  return path;
}

/** Starts a program on a display of its own, with its profile in `folder`. */
export function startOnDisplay(command, folder) {
  const folders = ['DATA', 'CACHE', 'CONFIG'].map((kind) => [
    `XDG_${kind}_HOME`,
    `${folder}/${kind}`,
  ]);
  const child = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1280x1024x24', 'dbus-run-session', '--', ...command],
    {
      env: { ...process.env, ...Object.fromEntries(folders), WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      stdio: 'ignore',
      // A process group of its own, so that everything that it starts can be found and ended.
      detached: true,
    },
  );
  const exited = once(child, 'exit');
  return {
    /** Ends the process that holds this browser's storage, as iOS may do in the background. */
    killNetworkProcess() {
      const pid = execFileSync('pgrep', ['-g', String(child.pid), '-f', 'WebKitNetworkProcess']);
      process.kill(Number(pid), 'SIGKILL');
    },
    async stop() {
      process.kill(-child.pid);
      await exited;
    },
  };
}
