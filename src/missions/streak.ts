import { dayOf, type Day, type LocalTime } from './days.ts';

/** A move this many minutes east leaves at most half of a date, which then counts as skipped. */
const SKIPPING_MOVE = 12 * 60;

/** Whether no date that the player lived through lies between two times. */
function follows(earlier: LocalTime, later: LocalTime): boolean {
  const skipped = later.utcOffset - earlier.utcOffset >= SKIPPING_MOVE ? 1 : 0;
  return dayOf(later) - dayOf(earlier) <= 1 + skipped;
}

/** Whether a Daily was begun on its own date, and not later from the calendar. */
export const isOnItsDay = ({ day, begun }: { day: Day; begun: LocalTime }): boolean =>
  dayOf(begun) === day;

export interface Streaks {
  /** It lasts until a whole date has passed without a Daily. */
  readonly current: number;
  readonly best: number;
}

/** The runs of consecutive dates whose Daily was finished, and was begun on that date. */
export function streaksOf(
  finished: readonly { day: Day; begun: LocalTime }[],
  now: LocalTime,
): Streaks {
  const onTheirDays = finished.filter(isOnItsDay).sort((a, b) => a.day - b.day);
  let [length, current, best] = [0, 0, 0];
  let previous: LocalTime | undefined;
  for (const { begun } of onTheirDays) {
    length = previous && follows(previous, begun) ? length + 1 : 1;
    best = Math.max(best, length);
    // After the clock is set back, a run may end in the future, and more than one may be unbroken.
    if (follows(begun, now)) current = Math.max(current, length);
    previous = begun;
  }
  return { current, best };
}
