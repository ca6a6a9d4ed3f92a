// Media queries as signals, for elements whose markup depends on a query, and not only their CSS.
import { signal, type ReadonlySignal } from '@preact/signals-core';

export function mediaQuerySignal(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

export const reducedMotion = mediaQuerySignal('(prefers-reduced-motion: reduce)');

/** Whether the main pointer is a finger. */
export const touchScreen = mediaQuerySignal('(pointer: coarse)');
