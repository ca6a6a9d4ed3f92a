import { computed } from '@preact/signals-core';

/**
 * Calls `react` with the value of `read` now, and again whenever that value changes, until `until`
 * aborts. `read` may use any getter that is backed by a signal.
 *
 * @example watch(() => match.game, (game) => console.log(game.round), match.closed);
 */
export function watch<T>(read: () => T, react: (value: T) => void, until?: AbortSignal): void {
  if (until?.aborted) return;
  const stop = computed(read).subscribe((value) => {
    if (!until?.aborted) react(value);
  });
  until?.addEventListener('abort', stop);
}

/** Calls `start` with each truthy value of `read`, and a signal that aborts when the value changes. */
export function whileSet<T>(
  read: () => T | false | undefined,
  start: (value: T, until: AbortSignal) => void,
): void {
  let period: AbortController | undefined;
  watch(read, (value) => {
    period?.abort();
    period = new AbortController();
    if (value) start(value, period.signal);
  });
}

/** Calls `start` each time that `read` becomes true, with a signal that aborts when it no longer is. */
export function whileTrue(read: () => boolean, start: (until: AbortSignal) => void): void {
  whileSet(read, (_, until) => {
    start(until);
  });
}
