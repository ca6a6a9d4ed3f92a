// Media queries that decide what is rendered, and not only how it looks. Each is reactive.
import { signal, type ReadonlySignal } from '@preact/signals-core';

export function matchingMedia(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

export const reducedMotion = matchingMedia('(prefers-reduced-motion: reduce)');

/** Whether the main pointer is a finger. */
export const touchScreen = matchingMedia('(pointer: coarse)');
