/**
 * For each language tag, a loader for the messages that the home screen needs. At build time,
 * scripts/compile-messages.mjs resolves `?compile=firstScreen` to that part of the language's file.
 */
export const LANGUAGES = {
  en: () => import('./en.ts?compile=firstScreen'),
  es: () => import('./languages/es.ts?compile=firstScreen'),
  'pt-BR': () => import('./languages/pt-BR.ts?compile=firstScreen'),
  fr: () => import('./languages/fr.ts?compile=firstScreen'),
  de: () => import('./languages/de.ts?compile=firstScreen'),
  ru: () => import('./languages/ru.ts?compile=firstScreen'),
  tr: () => import('./languages/tr.ts?compile=firstScreen'),
  ar: () => import('./languages/ar.ts?compile=firstScreen'),
  hi: () => import('./languages/hi.ts?compile=firstScreen'),
  'zh-Hans': () => import('./languages/zh-Hans.ts?compile=firstScreen'),
  ja: () => import('./languages/ja.ts?compile=firstScreen'),
};

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as Language[];

const hasSameBaseLanguage = (language: Language, tag: string): boolean =>
  tag.toLowerCase().split('-')[0] === language.split('-')[0];

/** The first of the browser's languages that the game supports. Region and script are ignored. */
export const preferredLanguage = (browserTags: readonly string[]): Language =>
  browserTags.flatMap((tag) => LANGUAGE_TAGS.filter((each) => hasSameBaseLanguage(each, tag)))[0] ??
  'en';

/**
 * The locale for `Intl`: the language, in the browser's region. It always has Latin digits, as the
 * boards do, and the Gregorian calendar, as the daily puzzle does.
 */
export function localeOf(language: Language, browserTags: readonly string[]): string {
  const tag = browserTags.find((each) => hasSameBaseLanguage(language, each)) ?? '';
  const region = /-([A-Z]{2}|\d{3})\b/.exec(tag)?.[1];
  const options = { numberingSystem: 'latn', calendar: 'gregory', ...(region && { region }) };
  return String(new Intl.Locale(language, options));
}
