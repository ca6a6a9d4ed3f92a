// The messages that are in memory: one language, and as many of its parts as the screens have needed.
import { signal } from '@preact/signals-core';
import type { CompiledMessage } from 'icu-minify/format';
import { LANGUAGES, localeOf, type Language } from './languages.ts';

/** The catalogue's parts besides `firstScreen`, which is always loaded. */
export type Part = 'otherScreens' | 'laterScreens' | 'friendScreens';

export interface LoadedMessages {
  readonly language: Language;
  readonly locale: string;
  readonly isRightToLeft: boolean;
  readonly parts: readonly Part[];
  readonly messages: Readonly<Record<string, CompiledMessage>>;
}

const loaded = signal<LoadedMessages>({
  language: 'en',
  locale: 'en',
  isRightToLeft: false,
  parts: [],
  messages: {},
});

let wantedLanguage: Language = 'en';
let browserTags: readonly string[] = [];

/** Reactive. */
export const loadedMessages = (): LoadedMessages => loaded.value;

/** Fetches the wanted language with these parts and the loaded ones, and then changes all text at once. */
export async function loadParts(added: readonly Part[]): Promise<void> {
  const [language, before] = [wantedLanguage, loaded.peek()];
  const parts = [...new Set([...before.parts, ...added])];
  const first = await LANGUAGES[language]();
  const modules = [first, ...(await Promise.all(parts.map((part) => first.parts[part]())))];
  if (language !== wantedLanguage || before !== loaded.peek()) return loadParts(added);
  const isSame = language === before.language && parts.length === before.parts.length;
  if (isSame && Object.keys(before.messages).length) return;
  loaded.value = {
    language,
    locale: localeOf(language, browserTags),
    isRightToLeft: first.isRightToLeft,
    parts,
    messages: Object.fromEntries(modules.flatMap((module) => Object.entries(module.default))),
  };
}

/** If the language cannot be fetched, the one that is loaded stays. */
export async function loadLanguage(language: Language, tags: readonly string[]): Promise<void> {
  [wantedLanguage, browserTags] = [language, tags];
  try {
    await loadParts([]);
  } catch (error) {
    wantedLanguage = loaded.peek().language;
    throw error;
  }
}
