// Formats numbers, dates and lists that are shown alone. Values inside messages are formatted by ICU.
import { LANGUAGE } from './messages.ts';

/** A part of a list. One that is `false`, `undefined` or empty is left out. */
type Part = string | false | undefined;

const NUMBER = new Intl.NumberFormat(LANGUAGE);
const PERCENT = new Intl.NumberFormat(LANGUAGE, { style: 'percent' });
const AND_LIST = new Intl.ListFormat(LANGUAGE, { type: 'conjunction' });
const COMMA_LIST = new Intl.ListFormat(LANGUAGE, { type: 'unit', style: 'short' });

const nonEmpty = (parts: readonly Part[]): string[] =>
  parts.filter((part): part is string => Boolean(part));

export const formatNumber = (value: number): string => NUMBER.format(value);

/** `0.25` gives `25%`. */
export const formatPercent = (fraction: number): string => PERCENT.format(fraction);

/** Uses the browser's locale, because date formats vary by region and `LANGUAGE` has no region. */
export const formatDate = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

/** A calendar date, given in days since 1970. */
export const formatDay = (day: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(Date.UTC(1970, 0, 1 + day)).toLocaleDateString(undefined, {
    ...options,
    timeZone: 'UTC',
  });

/** The time of day if it is today, and otherwise the date. */
export function formatWhen(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(undefined, { timeStyle: 'short' })
    : formatDate(time);
}

/** `A, B, and C` */
export const andList = (items: readonly string[]): string => AND_LIST.format(items);

/** `A, B, C` */
export const commaList = (parts: readonly Part[]): string => COMMA_LIST.format(nonEmpty(parts));

/** `A · B · C` */
export const dotList = (parts: readonly Part[]): string => nonEmpty(parts).join(' · ');

/** Whole sentences, one after another. */
export const sentences = (...parts: Part[]): string => nonEmpty(parts).join(' ');

/** A boolean as a value for an ICU `select`. */
export const yesNo = (value: unknown): 'yes' | 'no' => (value ? 'yes' : 'no');
