/** A calendar date, as the number of days since 1 January 1970. */
export type Day = number;

export const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

/** A moment, and how many minutes the player's clock was ahead of UTC then. */
export interface LocalTime {
  readonly time: number;
  readonly utcOffset: number;
}

export const dayOf = ({ time, utcOffset }: LocalTime): Day =>
  Math.floor((time + utcOffset * MINUTE_MS) / DAY_MS);

export const localTimeOf = (date: Date): LocalTime => ({
  time: date.getTime(),
  utcOffset: 0 - Math.round(date.getTimezoneOffset()),
});

/** From 0 for Monday to 6 for Sunday. Day 0 was a Thursday. */
export const weekdayOf = (day: Day): number => (((day + 3) % 7) + 7) % 7;

/** The date's first moment in UTC. Read or format it in UTC only. */
export const dateOf = (day: Day): Date => new Date(day * DAY_MS);

/** Such as `2027-01-31`. */
export const isoDateOf = (day: Day): string => dateOf(day).toISOString().slice(0, 10);
