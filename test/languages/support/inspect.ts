// Finds what is wrong with a screen's text.
import axe from 'axe-core';
import { ENGLISH } from './reader.ts';

/** Runs in the page. Gives all that can be read or heard, the text that does not fit, and how far it scrolls. */
function measure() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const elements = within(document.body).filter((each) => each.checkVisibility());
  const ownNodes = (element) =>
    [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const texts = elements.flatMap((element) => [
    ...ownNodes(element).map(({ data }) => data),
    ...['aria-label', 'title', 'placeholder', 'aria-description'].flatMap(
      (name) => element.getAttribute(name) ?? [],
    ),
  ]);

  const misfits = [];
  const drawn = elements.filter(
    (each) => each instanceof HTMLElement && !each.shadowRoot && !each.closest('.visually-hidden'),
  );
  for (const element of drawn.filter((each) => ownNodes(each).length || each.matches('button'))) {
    const text = element.textContent.trim().replace(/\s+/g, ' ');
    const isClipped = getComputedStyle(element).overflowY === 'hidden';
    const isWider = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    if (text && (isWider || (isClipped && element.scrollHeight > element.clientHeight + 4)))
      misfits.push(`cut: ${text}`);
    for (const node of ownNodes(element))
      for (const { 0: word, index } of node.data.matchAll(
        /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Devanagari}]{4,}/gu,
      )) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
          misfits.push(`broken: ${word}`);
      }
  }
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  for (const select of drawn.filter((each) => each.matches('select'))) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    ruler.font = font;
    const text = select.selectedOptions[0]?.text ?? '';
    if (ruler.measureText(text).width > room + 1) misfits.push(`cut: ${text}`);
  }

  const scroller =
    elements.findLast((each) => each.matches('dialog[open]')) ?? document.documentElement;
  const across = document.documentElement.scrollWidth - innerWidth;
  if (across > 0) misfits.push(`${across} px too wide`);
  return {
    texts: [document.title, ...texts],
    misfits,
    down: scroller.scrollHeight - scroller.clientHeight,
  };
}

const wordsIn = (texts) =>
  texts
    .join(' ')
    .toLowerCase()
    .match(/\p{L}{4,}/gu) ?? [];

/** The words of the English messages, without ICU's syntax, that are in none of these messages. */
function englishOnly(messages) {
  const shown = (all) =>
    Object.values(all).map((text) => text.replace(/\{\w+(, ?\w+)?|\w+ \{/g, ' '));
  const shared = new Set(wordsIn(Object.values(messages)));
  return new Set(wordsIn(shown(ENGLISH)).filter((word) => !shared.has(word)));
}

/** Gives a function that returns the faults of the screen as it stands, and how far down it scrolls. */
export function inspectorOf({ page, messages }) {
  const english = englishOnly(messages);
  return async () => {
    if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
    const { texts, misfits, down } = await page.evaluate(measure);
    // Colours are the same in every language, and other tests check them.
    const violations = await page.evaluate(async () => {
      const rules = { 'color-contrast': { enabled: false } };
      const { violations } = await window.axe.run({ rules, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `axe ${id}: ${html}`));
    });
    const left = wordsIn(texts)
      .filter((word) => english.has(word))
      .map((word) => `English: ${word}`);
    return { faults: [...new Set([...misfits, ...left, ...violations])], down };
  };
}
