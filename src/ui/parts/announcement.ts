import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Language } from '../text/languages.ts';
import { loadedMessages } from '../text/loaded-messages.ts';

/** Text for a live region. Each new object is announced, even if its text equals the previous one's. */
export interface Announcement {
  readonly text: string;
}

const languageWhenFirstShown = new WeakMap<Announcement, Language>();

/**
 * Returns the announcement, unless the app's language has changed since it was first shown. The
 * language is a signal, so an element that calls this renders again when the language changes.
 */
export function unlessLanguageChanged(
  announcement: Announcement | undefined,
): Announcement | undefined {
  if (!announcement) return undefined;
  const { language } = loadedMessages();
  if (!languageWhenFirstShown.has(announcement)) languageWhenFirstShown.set(announcement, language);
  return languageWhenFirstShown.get(announcement) === language ? announcement : undefined;
}

/** Renders each announcement as a new element, which makes a screen reader say it. */
export function announce(announcement: Announcement | undefined): unknown {
  const shown = unlessLanguageChanged(announcement);
  return shown ? keyed(shown, html`<span>${shown.text}</span>`) : nothing;
}
