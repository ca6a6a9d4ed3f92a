import { batch, signal } from '@preact/signals-core';
import { expect, test, vi } from 'vitest';
import { watch } from '../../src/lib/watch.ts';

/** The values that `watch` reports, in a list that grows. */
function watched(read, until) {
  const values = [];
  watch(read, (value) => values.push(value), until);
  return values;
}

test('the value is reported at once, and again only when it changes', () => {
  const count = signal(0);
  const values = watched(() => count.value >= 2);
  expect(values).toEqual([false]);
  for (const next of [1, 2, 3, 0]) count.value = next;
  expect(values).toEqual([false, true, false]);
});

test('a signal that only the reaction reads is not watched', () => {
  const other = signal(0);
  const react = vi.fn(() => other.value);
  watch(() => 'constant', react);
  other.value = 1;
  expect(react).toHaveBeenCalledOnce();
});

test('after an abort nothing is read or reported', () => {
  const [count, watching] = [signal(0), new AbortController()];
  const read = vi.fn(() => count.value);
  const values = watched(read, watching.signal);
  watching.abort();
  count.value = 1;
  expect(values).toEqual([0]);
  expect(watched(read, watching.signal)).toEqual([]);
  expect(read).toHaveBeenCalledOnce();
});

test('a change in the same batch as the abort is not reported', () => {
  const [count, watching] = [signal(0), new AbortController()];
  const values = watched(() => count.value, watching.signal);
  batch(() => {
    count.value = 1;
    watching.abort();
  });
  expect(values).toEqual([0]);
});

test('the first reaction may abort its own watch', () => {
  const [count, watching] = [signal(0), new AbortController()];
  const react = vi.fn(() => watching.abort());
  watch(() => count.value, react, watching.signal);
  count.value = 1;
  expect(react).toHaveBeenCalledOnce();
});
