import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { parseArgs } from 'node:util';

export const HELP = `Serves Battleship, and a lobby in which its players find each other.

Usage: battleship-pwa [options]
   or: npm start -- [options]

  --lan         serve the whole network, not only this computer
  --port N      the port to listen on (default 4173; 0 picks a free one)
  --cert FILE   a PEM certificate, to serve https, which installing the game needs
  --key FILE    the certificate's private key
  -h, --help    show this`;

/** Something that the person who ran the command can put right. */
export class UsageError extends Error {}

export interface Options {
  readonly lan: boolean;
  readonly port: number;
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
}

export function parseOptions(args: string[]): Options | 'help' {
  const { lan, port, cert, key, help } = orUsageError(
    (reason) => `${reason.replace(/\.( .*)?$/s, '')}. See --help.`,
    () =>
      parseArgs({
        args,
        options: {
          lan: { type: 'boolean', default: false },
          port: { type: 'string', default: '4173' },
          cert: { type: 'string' },
          key: { type: 'string' },
          help: { type: 'boolean', short: 'h' },
        },
      }).values,
  );
  if (help) return 'help';
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new UsageError(`The port must be a number from 0 to 65535, not "${port}".`);
  if (cert === undefined && key === undefined) return { lan, port: Number(port) };
  if (!cert || !key) throw new UsageError('--cert and --key go together: give both, or neither.');

  const read = (file: string): Buffer =>
    orUsageError(
      (reason) => `Cannot read ${file}: ${reason}`,
      () => readFileSync(file),
    );
  const tls = { cert: read(cert), key: read(key) };
  orUsageError(
    (reason) => `${cert} and ${key} are not a PEM certificate and its key: ${reason}`,
    () => createSecureContext(tls),
  );
  return { lan, port: Number(port), tls };
}

function orUsageError<T>(explain: (reason: string) => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UsageError(explain((error as Error).message));
  }
}
