import { watch } from '../lib/watch.ts';
import type { Settings } from './services.ts';
import { THEME } from './settings.ts';

/**
 * Keeps the page in the chosen theme. IndexedDB is too slow for the first paint, so the choice is
 * copied to localStorage, and read from there until the settings have loaded.
 */
export function followTheme(settings: Settings): void {
  watch(
    () => settings.get(THEME),
    (chosen) => {
      let theme: string | undefined = chosen;
      try {
        if (chosen) localStorage.setItem('theme', chosen);
        else theme = localStorage.getItem('theme') ?? undefined;
      } catch {
        // localStorage is blocked, so the theme is applied without being copied there.
      }
      applyTheme(theme ?? 'system');
    },
  );
}

function applyTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  // index.html has two colours for the browser's own bar: the light one, then the dark one.
  document.querySelectorAll<HTMLMetaElement>('[name=theme-color]').forEach((meta, index) => {
    const scheme = index ? 'dark' : 'light';
    if (theme === 'system') meta.media = `(prefers-color-scheme:${scheme})`;
    else meta.media = theme === scheme ? 'all' : 'not all';
  });
}
