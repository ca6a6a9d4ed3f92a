// The messages that are in memory. Each language's messages are split into parts that are
// downloaded separately. Only the current language is in memory, and only the parts needed so far.
import { signal } from '@preact/signals-core';
import type { CompiledMessage } from 'icu-minify/format';
import { LANGUAGES, localeOf, type Language } from './languages.ts';

/**
 * The parts besides `firstScreen` (the home screen's messages, which are always loaded):
 * - `playScreens`: placing a fleet, and the battle.
 * - `secondaryScreens`: dialogs, the result, the review, the history and the settings.
 * - `remotePlayScreens`: playing with someone on another device.
 */
export type Part = 'playScreens' | 'secondaryScreens' | 'remotePlayScreens';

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
let browserLanguageTags: readonly string[] = [];

/** The current language and its messages. Reactive. */
export const loadedMessages = (): LoadedMessages => loaded.value;

/**
 * Fetches the `added` parts and those already loaded, in the wanted language, and then changes all
 * text at once.
 */
export async function loadParts(added: readonly Part[]): Promise<void> {
  const [language, before] = [wantedLanguage, loaded.peek()];
  const parts = [...new Set([...before.parts, ...added])];
  const firstScreen = await LANGUAGES[language]();
  const modules = [
    firstScreen,
    ...(await Promise.all(parts.map((part) => firstScreen.parts[part]()))),
  ];
  // Starts again if another language was chosen, or another load finished, during the download.
  if (language !== wantedLanguage || before !== loaded.peek()) return loadParts(added);
  const isSame = language === before.language && parts.length === before.parts.length;
  if (isSame && Object.keys(before.messages).length) return;
  loaded.value = {
    language,
    locale: localeOf(language, browserLanguageTags),
    isRightToLeft: firstScreen.isRightToLeft,
    parts,
    messages: Object.fromEntries(modules.flatMap((module) => Object.entries(module.default))),
  };
}

/** Switches to `language`. If it cannot be fetched, this rejects and the current language stays. */
export async function loadLanguage(language: Language, tags: readonly string[]): Promise<void> {
  [wantedLanguage, browserLanguageTags] = [language, tags];
  try {
    await loadParts([]);
  } catch (error) {
    wantedLanguage = loaded.peek().language;
    throw error;
  }
}
