import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/** Added to the page, to give it the addresses of the rooms and of the lobby. */
const ROOMS_META = '<meta name="rooms" content="room/">';
const LOBBY_META = '<meta name="lobby" content="lobby">';

/** The path of a link whose `#` has become `%23`. The page mend-link.html redirects it. */
const ENCODED_ROUTE = /^\/(index\.html)?%23(\/|%2F)/i;

interface File {
  readonly headers: OutgoingHttpHeaders;
  /** By content encoding, the preferred one first. */
  readonly bodies: Record<string, Buffer>;
}

const sha256 = (content: Buffer | string): string =>
  createHash('sha256').update(content).digest('base64');

/**
 * Answers requests from a build that is read once, into memory. No request ever reaches the file
 * system, so there is no path that leads outside the build.
 */
export function serveSite(
  folder: string,
  hasLobby: boolean,
): (request: IncomingMessage, response: ServerResponse) => void {
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace(
    '</head>',
    `${ROOMS_META}${hasLobby ? LOBBY_META : ''}</head>`,
  );
  const files = new Map<string, File>();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || entry.name.startsWith('.')) continue;
    const file = join(entry.parentPath, entry.name);
    const path = `/${relative(folder, file).replaceAll(sep, '/')}`;
    files.set(
      path,
      prepareFile(path, path === '/index.html' ? Buffer.from(page) : readFileSync(file)),
    );
  }
  const securityHeaders = {
    'Content-Security-Policy': contentSecurityPolicy(page),
    'Cross-Origin-Resource-Policy': 'same-origin',
    'Referrer-Policy': 'no-referrer',
    'X-Content-Type-Options': 'nosniff',
  };

  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    const file = files.get(fileFor(path));
    const refuse = (status: number, text: string, more = {}): void =>
      void response
        .writeHead(status, {
          ...securityHeaders,
          'Content-Type': 'text/plain',
          'Cache-Control': 'no-store',
          ...more,
        })
        .end(text);

    if (request.method !== 'GET' && request.method !== 'HEAD')
      refuse(405, 'Only GET and HEAD are served.', { Allow: 'GET, HEAD' });
    else if (!file) refuse(404, 'There is nothing here. The game is at /');
    else if (request.headers['if-none-match']?.includes(String(file.headers.ETag)))
      response.writeHead(304, { ...securityHeaders, ...file.headers }).end();
    else {
      const accepted = new Negotiator(request).encodings(Object.keys(file.bodies));
      const encoding =
        Object.keys(file.bodies).find((name) => accepted.includes(name)) ?? 'identity';
      const body = file.bodies[encoding];
      const encoded = encoding === 'identity' ? {} : { 'Content-Encoding': encoding };
      response
        .writeHead(200, {
          ...securityHeaders,
          ...file.headers,
          ...encoded,
          'Content-Length': body?.length,
        })
        .end(body);
    }
  };
}

function fileFor(path: string): string {
  if (path === '/') return '/index.html';
  return ENCODED_ROUTE.test(path) ? '/mend-link.html' : path;
}

function prepareFile(path: string, identity: Buffer): File {
  const headers = {
    'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
    // The name of an asset holds a hash of its content.
    'Cache-Control': path.startsWith('/assets/')
      ? 'public, max-age=31536000, immutable'
      : 'no-cache',
    ETag: `W/"${sha256(identity)}"`,
    Vary: 'Accept-Encoding',
    ...(path.endsWith('.html') && {
      'Content-Security-Policy': contentSecurityPolicy(String(identity)),
    }),
  };
  if (path.endsWith('.png')) return { headers, bodies: { identity } };
  // The top qualities would add seconds to the start.
  const br = brotliCompressSync(identity, { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } });
  return { headers, bodies: { br, gzip: gzipSync(identity), identity } };
}

/** Nothing runs or loads but the build itself, and the page's own inline script and style. */
function contentSecurityPolicy(page: string): string {
  const inline = (tag: string): string =>
    [...page.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
      .map(([, text = '']) => `'sha256-${sha256(text)}'`)
      .join(' ');
  return [
    "default-src 'self'",
    // The QR reader is WebAssembly.
    `script-src 'self' 'wasm-unsafe-eval' ${inline('script')}`,
    `style-src 'self' ${inline('style')}`,
    // Marks and waves are small pictures inside the styles.
    "img-src 'self' data:",
    // Ships and marks are placed by their style attributes.
    "style-src-attr 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
