import { existsSync } from 'node:fs';
import { join } from 'node:path';
import QRCode from 'qrcode';
import { HELP, parseOptions, UsageError, type Options } from './options.ts';
import { startServer, type RunningServer } from './server.ts';

/**
 * Runs the command line. `prepare` runs after the options are validated, before the build is read.
 */
export async function main(
  args: string[],
  folder: string,
  prepare?: () => Promise<unknown>,
): Promise<void> {
  try {
    const options = parseOptions(args);
    if (options === 'help') {
      console.log(HELP);
      return;
    }
    await prepare?.();
    if (!existsSync(join(folder, 'index.html')))
      throw new UsageError('The game has not been built. Run: npm run build');
    const server = await startServer(folder, options);
    const stop = (): void => {
      server.stop();
    };
    // The handler stays installed, since under npm one Ctrl-C arrives twice: npm forwards it too.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
    console.log(await startupMessage(server, options));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

async function startupMessage(
  { local, network: [first, ...others] }: RunningServer,
  { lan, tls, isPublic }: Options,
): Promise<string> {
  const lines = first
    ? [
        `Battleship is at ${first}`,
        ...others.map((address) => `           or at ${address}`),
        `\n${await QRCode.toString(first, { type: 'terminal', small: true })}`,
        ...(isPublic ? [] : ['Everyone who opens it and chooses Play a friend is listed.']),
        ...(tls ? [] : ['Installing the game needs https: see --help.']),
      ]
    : [
        `Battleship is at ${local}`,
        lan
          ? 'This computer is on no network, so no other can reach it.'
          : `Add --lan to let other devices ${isPublic ? 'connect without a proxy' : 'on the network play'}.`,
      ];
  return [...lines, 'Ctrl-C stops it.'].join('\n');
}
