import { signal } from '@preact/signals-core';
import { localTimeOf, type LocalTime } from '../../missions/days.ts';

const REPORT_EVERY_MS = 30_000;

let timer: ReturnType<typeof setInterval> | undefined;

/** Reports a change whenever the date may have changed, for as long as any screen depends on it. */
const clock = signal(
  { read: (): LocalTime => localTimeOf(new Date()) },
  {
    watched() {
      timer = setInterval(reportChange, REPORT_EVERY_MS);
      document.addEventListener('visibilitychange', reportChange);
    },
    unwatched() {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', reportChange);
    },
  },
);

function reportChange(): void {
  clock.value = { ...clock.value };
}

/** The time by the device's clock. Reactive, to within half a minute. */
export const localNow = (): LocalTime => clock.value.read();
