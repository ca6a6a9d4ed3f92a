import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { parseArgs } from 'node:util';

export const HELP = `Serves Battleship, a list on which its players find each other, and rooms for invitations by link.

Usage: battleship-pwa [options]
   or: npm start -- [options]

  --lan          listen on every network interface, not only for this computer
  --port N       the port to listen on (default 4173; 0 picks a free one)
  --cert FILE    a PEM certificate, to serve https, which installing the game needs
  --key FILE     the certificate's private key
  --public       for the internet: serve rooms and no list, and limit each address
  --origin URL   also let pages at this address connect: the public address behind
                 a proxy, or a static copy elsewhere. It may be repeated
  --trust-proxy  take each client's address from the end of X-Forwarded-For
  -h, --help     show this`;

/** Something that the person who ran the command can put right. */
export class UsageError extends Error {}

export interface Options {
  readonly lan: boolean;
  readonly isPublic: boolean;
  readonly trustProxy: boolean;
  /** The origins of the pages, besides the server's own, that may connect. */
  readonly origins: readonly string[];
  readonly port: number;
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
}

export function parseOptions(args: string[]): Options | 'help' {
  const values = orUsageError(
    (reason) => `${reason.replace(/\.( .*)?$/s, '')}. See --help.`,
    () =>
      parseArgs({
        args,
        options: {
          lan: { type: 'boolean', default: false },
          port: { type: 'string', default: '4173' },
          cert: { type: 'string' },
          key: { type: 'string' },
          public: { type: 'boolean', default: false },
          origin: { type: 'string', multiple: true, default: [] },
          'trust-proxy': { type: 'boolean', default: false },
          help: { type: 'boolean', short: 'h' },
        },
      }).values,
  );
  const { lan, port, cert, key, help } = values;
  if (help) return 'help';
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    throw new UsageError(`The port must be a number from 0 to 65535, not "${port}".`);
  const options = {
    lan,
    port: Number(port),
    isPublic: values.public,
    trustProxy: values['trust-proxy'],
    origins: values.origin.map(parseOrigin),
  };
  if (cert === undefined && key === undefined) return options;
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
  return { ...options, tls };
}

/** Any address of a page will do, since only its scheme, host and port count. */
function parseOrigin(text: string): string {
  if (/^\s*https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new UsageError(`--origin needs an address such as https://example.com, not "${text}".`);
}

function orUsageError<T>(explain: (reason: string) => string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UsageError(explain((error as Error).message));
  }
}
