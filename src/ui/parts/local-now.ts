import { signal } from '@preact/signals-core';
import { localTimeOf, type LocalTime } from '../../missions/days.ts';

const NOTIFY_INTERVAL_MS = 30_000;

let timer: ReturnType<typeof setInterval> | undefined;

/**
 * A signal that holds a function for reading the time. While it has subscribers, it notifies them
 * on a timer and when the page is shown or hidden, because the date may have changed.
 */
const clock = signal(
  { read: (): LocalTime => localTimeOf(new Date()) },
  {
    watched() {
      timer = setInterval(notifySubscribers, NOTIFY_INTERVAL_MS);
      document.addEventListener('visibilitychange', notifySubscribers);
    },
    unwatched() {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', notifySubscribers);
    },
  },
);

/** A signal notifies its subscribers only when its value is replaced, so this assigns a copy. */
function notifySubscribers(): void {
  clock.value = { ...clock.value };
}

/** The time by the device's clock. An element that renders it is updated every half minute. */
export const localNow = (): LocalTime => clock.value.read();
