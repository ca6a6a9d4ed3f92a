// WebKit started as a person would start it. WebDriver does not outlive the network process and keeps
// no profile, so here a script that is added to the page takes the test's commands over a WebSocket.
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect } from '@playwright/test';
import { WebSocket, WebSocketServer } from 'ws';
import { WebKitPage } from './page.ts';
import { findMiniBrowser, startOnDisplay } from './processes.ts';

/** Runs in the page. */
function takeCommands(address) {
  const connect = () => {
    const socket = new window.WebSocket(address);
    socket.onclose = () => setTimeout(connect, 50);
    socket.onmessage = async ({ data }) => {
      const answer = await (0, eval)(data).catch((error) => ({ error: String(error) }));
      socket.send(JSON.stringify(answer));
    };
  };
  connect();
}

export class ScriptedPage extends WebKitPage {
  /** How many times the page has been loaded. */
  loads = 0;
  browser;

  #folder;
  #socket;
  #server = createServer((_, response) => {
    this.loads++;
    response.writeHead(200, { 'Cache-Control': 'no-store' }).end(this.script);
  });

  /** Resolves to the folder of a copy of the build whose page loads the script. */
  async prepare(folder) {
    this.#folder = folder;
    new WebSocketServer({ server: this.#server }).on('connection', (socket) => {
      this.#socket = socket.on('error', () => {});
    });
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${this.#server.address().port}`;
    this.addInitScript(takeCommands, `ws://${host}`);

    const site = `${folder}/site`;
    cpSync('dist', site, { recursive: true });
    const page = readFileSync('dist/index.html', 'utf8');
    writeFileSync(
      `${site}/index.html`,
      page.replace('<head>', `<head><script src="http://${host}/"></script>`),
    );
    return site;
  }

  /** Starts the browser. Its profile is the same each time. */
  async launch(url) {
    await this.browser?.stop();
    this.#socket = undefined;
    this.browser = startOnDisplay([findMiniBrowser(), '--geometry=1200x900', url], this.#folder);
  }

  async stop() {
    await this.browser?.stop();
    this.#server.close();
  }

  /** A command is sent again if the page reloads, or its socket closes, before it answers. */
  async run(expression) {
    await expect.poll(() => this.#socket?.readyState).toBe(WebSocket.OPEN);
    const socket = this.#socket;
    const answer = await new Promise((resolve) => {
      socket.removeAllListeners('message').once('message', (data) => resolve(JSON.parse(data)));
      socket.onclose = () => resolve(undefined);
      socket.send(expression);
    });
    if (answer?.error) throw new Error(answer.error);
    return answer ?? this.run(expression);
  }

  click(element) {
    return this.evaluate(`${element}.click()`);
  }
}
