// Chooses the page's language: the player's setting, or else the browser's preferred languages.
import { watch } from '../lib/watch.ts';
import { updateOrReadCache } from './first-paint-cache.ts';
import type { Settings } from './services.ts';
import { LANGUAGE } from './settings.ts';
import { LANGUAGE_TAGS, preferredLanguage } from './text/languages.ts';
import { loadedMessages, loadLanguage } from './text/loaded-messages.ts';
import { t } from './text/messages.ts';

/**
 * Loads the page's language, and resolves when messages are available. `chosen` is the player's
 * language setting. Without it, the copy of that setting in localStorage is used.
 */
export function loadPageLanguage(chosen?: string): Promise<void> {
  const tag = updateOrReadCache(LANGUAGE, chosen);
  const { languages } = navigator;
  return loadLanguage(
    LANGUAGE_TAGS.find((each) => each === tag) ?? preferredLanguage(languages),
    languages,
  );
}

/** Updates the page's language, direction and title when the preferred language changes. */
export function followLanguage(settings: Settings): void {
  watch(
    () => settings.get(LANGUAGE),
    (chosen) => void loadPageLanguage(chosen),
  );
  addEventListener('languagechange', () => void loadPageLanguage(settings.get(LANGUAGE)));
  watch(loadedMessages, ({ language, isRightToLeft }) => {
    Object.assign(document.documentElement, { lang: language, dir: isRightToLeft ? 'rtl' : 'ltr' });
    document.title = t('home.title');
  });
}
