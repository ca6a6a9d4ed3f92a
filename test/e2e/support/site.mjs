import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Like GitHub Pages, answers a path that has no file with the site's 404.html. */
function staticHost(folder) {
  const page = `${folder}/404.html`;
  const onNoMatch = (_, response) =>
    response
      .writeHead(404, { 'Content-Type': 'text/html' })
      .end(existsSync(page) ? readFileSync(page) : '');
  return sirv(folder, { dev: true, onNoMatch });
}

/** Serves a build on loopback as any static host would, under `path`. */
export async function serveSite({ folder = 'dist', path = '/', port = 0 } = {}) {
  let files = staticHost(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${path}`,
    publish(other) {
      files = staticHost(other);
    },
    async stop() {
      if (!server.listening) return;
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** The same build with a mark on its page, and a service worker that knows the page has changed. */
export function nextVersion(folder) {
  cpSync('dist', folder, { recursive: true });
  const edit = (file, from, to) =>
    writeFileSync(`${folder}/${file}`, readFileSync(`${folder}/${file}`, 'utf8').replace(from, to));
  edit('index.html', '<html', '<html data-next');
  edit('sw.js', /(url:"index.html",revision:")/, '$1next');
  return folder;
}

/** The page's root, if it was loaded from `nextVersion`. */
export const nextVersionMark = (page) => page.locator('html[data-next]');
