// Formats numbers, dates and lists that are shown alone. Values inside messages are formatted by ICU.
import { memoize } from '@formatjs/fast-memoize';
import { loadedMessages } from './loaded-messages.ts';
import { t } from './messages.ts';

/** A part of a list. One that is `false`, `undefined` or empty is left out. */
type Part = string | false | undefined;

const locale = (): string => loadedMessages().locale;

const numberFormat = memoize(
  (tag: string, style: 'decimal' | 'percent') => new Intl.NumberFormat(tag, { style }),
);

const dayFormat = memoize(
  (tag: string, options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' }),
);

const listFormat = memoize((tag: string) => new Intl.ListFormat(tag));

const nonEmpty = (parts: readonly Part[]): string[] =>
  parts.filter((part): part is string => Boolean(part));

export const formatNumber = (value: number): string =>
  numberFormat(locale(), 'decimal').format(value);

/** `0.25` gives `25%`. */
export const formatPercent = (fraction: number): string =>
  numberFormat(locale(), 'percent').format(fraction);

export const formatDate = (time: number): string =>
  new Date(time).toLocaleDateString(locale(), { dateStyle: 'medium' });

/** A calendar date, given in days since 1970. */
export const formatDay = (day: number, options: Intl.DateTimeFormatOptions): string =>
  dayFormat(locale(), options).format(Date.UTC(1970, 0, 1 + day));

/** The time of day if it is today, and otherwise the date. */
export function formatTimeOrDate(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(locale(), { timeStyle: 'short' })
    : formatDate(time);
}

/** `A, B, and C` */
export const andList = (items: readonly string[]): string => listFormat(locale()).format(items);

/** `A, B, C`. `Intl.ListFormat` is not used, because in most languages it always adds an "and". */
export const commaList = (parts: readonly Part[]): string =>
  nonEmpty(parts).join(t('separator.item'));

/** `A · B · C` */
export const dotList = (parts: readonly Part[]): string => nonEmpty(parts).join(' · ');

/** Whole sentences, one after another. */
export const sentences = (...parts: Part[]): string =>
  nonEmpty(parts).join(t('separator.sentence'));

/** A boolean as a value for an ICU `select`. */
export const yesNo = (value: unknown): 'yes' | 'no' => (value ? 'yes' : 'no');
