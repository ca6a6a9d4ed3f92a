// WebKit through WebDriver, which gives real mouse input.
import { expect } from '@playwright/test';
import { freePort } from '../../e2e/support/server.mjs';
import { WebKitPage } from './page.ts';
import { findMiniBrowser, startOnDisplay } from './processes.ts';

export class DrivenPage extends WebKitPage {
  #address;
  #driver;

  async start(folder) {
    const port = await freePort();
    this.#driver = startOnDisplay(['WebKitWebDriver', `--port=${port}`], folder);
    this.#address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.#address}/status`)).toPass({ timeout: 20_000 });
    const options = { binary: findMiniBrowser(), args: ['--automation'] };
    const { sessionId } = await this.#send('/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    this.#address += `/session/${sessionId}`;
    await this.resize(1200, 900);
  }

  stop() {
    return this.#driver.stop();
  }

  async goto(url) {
    await this.#send('/url', { url });
    await this.#send('/execute/sync', { script: this.script, args: [] });
  }

  run(expression) {
    return this.#send('/execute/sync', { script: `return ${expression}`, args: [] });
  }

  resize(width, height) {
    return this.#send('/window/rect', { width, height });
  }

  async screenshot() {
    return Buffer.from(await this.#send('/screenshot'), 'base64');
  }

  /** `element` is an expression that finds it. */
  async click(element) {
    await this.drag([await this.centreOf(element)]);
  }

  centreOf(element) {
    return this.evaluate(`((element) => {
      element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    })(${element})`);
  }

  /** Presses the mouse at the first point, and lets go at the last. */
  drag(points) {
    const [first, ...rest] = points.map((point) => ({ type: 'pointerMove', ...point }));
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const actions = [first, down, ...rest, up];
    return this.#send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  /** Types into a field, or for a file field chooses that path. */
  async type(selector, text) {
    const [id] = Object.values(await this.run(`window.findAll(${JSON.stringify(selector)})[0]`));
    await this.#send(`/element/${id}/value`, { text });
  }

  async #send(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(this.#address + path, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }
}
