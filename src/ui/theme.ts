import { watch } from '../lib/watch.ts';
import { updateOrReadCache } from './first-paint-cache.ts';
import type { Settings } from './services.ts';
import { THEME } from './settings.ts';

/** Keeps the page in the chosen theme. */
export function followTheme(settings: Settings): void {
  watch(
    () => settings.get(THEME),
    (chosen) => {
      applyTheme(updateOrReadCache(THEME, chosen) ?? 'system');
    },
  );
}

function applyTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
  // index.html has two `theme-color` tags, which colour the browser's toolbar: light, then dark.
  document.querySelectorAll<HTMLMetaElement>('[name=theme-color]').forEach((meta, index) => {
    const scheme = index ? 'dark' : 'light';
    if (theme === 'system') meta.media = `(prefers-color-scheme:${scheme})`;
    else meta.media = theme === scheme ? 'all' : 'not all';
  });
}
