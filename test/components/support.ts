import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { loadMessages } from '../../src/ui/text/messages.ts';

await loadMessages();

export async function mount(tag, properties) {
  const element = Object.assign(document.createElement(tag), properties);
  document.body.replaceChildren(element);
  // A board takes its size just before the first frame is painted.
  await new Promise(requestAnimationFrame);
  await settle();
  return element;
}

/** Lit draws in microtasks, so everything is drawn by the next task. */
export const settle = () => new Promise((resolve) => setTimeout(resolve));

export const cellIn = (board, name) =>
  board.shadowRoot.querySelector(`[role=gridcell][aria-label^="${name},"]`);

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export async function click(element) {
  await sendMouse({ type: 'click', position: centreOf(element) });
  await settle();
}

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await settle();
}

/** Drags with the real mouse, and returns the function that lets go. */
export async function drag(from, to) {
  await sendMouse({ type: 'move', position: centreOf(from) });
  await sendMouse({ type: 'down' });
  await sendMouse({ type: 'move', position: centreOf(to) });
  await new Promise(requestAnimationFrame);
  await settle();
  return async () => {
    await sendMouse({ type: 'up' });
    await settle();
  };
}

export function listen(element, name) {
  const heard = [];
  element.addEventListener(name, ({ detail }) => heard.push(detail));
  return heard;
}
