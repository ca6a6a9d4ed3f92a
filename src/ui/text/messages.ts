// Turns a message key from en.ts into text in the page's language. Keys and placeholders are checked by the type checker.
import { memoize } from '@formatjs/fast-memoize';
import type { GetICUArgs } from '@schummar/icu-type-parser';
import format, { type FormatOptions, type FormatValues } from 'icu-minify/format';
import { html } from 'lit';
import type { Catalogue } from './catalogue.ts';
import { loadedMessages, loadParts, type Part } from './loaded-messages.ts';

export type MessageKey = keyof Catalogue;

/** The key of a message that has no placeholders. */
export type KeyWithoutPlaceholders = {
  [Key in MessageKey]: Catalogue[Key] extends `${string}{${string}` ? never : Key;
}[MessageKey];

/** A bare `{placeholder}` takes only a string, so that every number is formatted by `Intl`. */
type ValuesOf<Key extends MessageKey> = GetICUArgs<
  Catalogue[Key],
  { ICUArgument: string; ICUNumberArgument: number; ICUDateArgument: Date }
>;

type ValuesArgument<Key extends MessageKey> = [Key] extends [KeyWithoutPlaceholders]
  ? []
  : [ValuesOf<Key>];

/** A message as data, for code that must not produce text itself. */
export type Message<Key extends MessageKey> = Key extends KeyWithoutPlaceholders
  ? { readonly key: Key; readonly values?: undefined }
  : { readonly key: Key; readonly values: ValuesOf<Key> };

const OPTIONS: FormatOptions = {
  formatters: {
    getNumberFormat: memoize(
      (...args: ConstructorParameters<typeof Intl.NumberFormat>) => new Intl.NumberFormat(...args),
    ),
    getPluralRules: memoize(
      (...args: ConstructorParameters<typeof Intl.PluralRules>) => new Intl.PluralRules(...args),
    ),
    getDateTimeFormat: (...args) => new Intl.DateTimeFormat(...args),
  },
};

/** The tags that a message given to `rich` may use. */
const TAGS: FormatValues = {
  b: (parts) => html`<b>${parts}</b>`,
  bdi: (parts) => html`<bdi>${parts}</bdi>`,
  nobr: (parts) => html`<span style="white-space: nowrap">${parts}</span>`,
};

/** Letters of the right-to-left scripts, and the characters that change the direction of text. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/**
 * A language's messages are downloaded in parts, one for each group of screens. This loads `part`
 * and `playScreens`. For `remotePlayScreens` it also loads `secondaryScreens`, because the screens
 * for playing on two devices use that part's messages about rules and invalid links.
 */
export const loadMessages = (part: Part = 'playScreens'): Promise<void> =>
  loadParts([
    'playScreens',
    part,
    ...(part === 'remotePlayScreens' ? (['secondaryScreens'] as const) : []),
  ]);

/** Waits for a module that is being imported, and for the part of the messages that it uses. */
export async function withMessages<T>(part: Part, module: Promise<T>): Promise<T> {
  const [loaded] = await Promise.all([module, loadMessages(part)]);
  return loaded;
}

/**
 * Imports a module only after its messages have loaded. Use it for an element that is already on
 * the page, which renders as soon as its module has run.
 */
export function importAfterTranslations(part: Part, importModule: () => Promise<unknown>): void {
  void loadMessages(part).then(importModule);
}

/** A message as plain text. */
export const t = <Key extends MessageKey>(key: Key, ...[values]: ValuesArgument<Key>): string =>
  formatMessage(key, values) as string;

/** A message that has tags, for use in a template. Tags inside values are shown as plain text. */
export const rich = <Key extends MessageKey>(key: Key, ...[values]: ValuesArgument<Key>): unknown =>
  formatMessage(key, values, TAGS);

export const textOf = ({ key, values }: { key: MessageKey; values?: object }): string =>
  formatMessage(key, values) as string;

/** Keeps a name from reordering the text around it, if either of them runs from right to left. */
export const bidiIsolate = (text: string): string =>
  loadedMessages().isRightToLeft || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;

function formatMessage(key: MessageKey, values: unknown, tags?: FormatValues): unknown {
  const { messages, locale, isRightToLeft } = loadedMessages();
  const message = messages[key];
  if (message === undefined) throw new RangeError(`The message ${key} has not been loaded`);
  if (typeof message === 'string') return message;
  // In a right-to-left language, the build has already put bidi isolates around every placeholder.
  const isolatedValues = Object.entries((values ?? {}) as FormatValues).map(
    ([name, value]) =>
      [name, typeof value === 'string' && !isRightToLeft ? bidiIsolate(value) : value] as const,
  );
  return format(message, locale, { ...tags, ...Object.fromEntries(isolatedValues) }, OPTIONS);
}
