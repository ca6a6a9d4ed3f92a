import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs the game's own server as a user would, and resolves once it has said where it is. */
export async function runServer(
  args,
  command = [process.execPath, 'bin/battleship-pwa.mjs'],
  cwd = undefined,
) {
  const child = spawn(command[0], [...command.slice(1), ...args], { cwd });
  const exited = once(child, 'close');
  let output = '';
  await new Promise((resolve) => {
    void exited.then(resolve);
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data) => (output += data).includes('Ctrl-C') && resolve());
  });
  const url = /https?:\/\/\S+/.exec(output)?.[0];
  return {
    url,
    port: url && new URL(url).port,
    get output() {
      return output;
    },
    pid: child.pid,
    /** Presses Ctrl-C, and resolves to the exit code. */
    async stop(signal = 'SIGINT') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
