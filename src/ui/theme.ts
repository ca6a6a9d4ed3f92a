/** Puts the chosen theme on the page. The choice is kept in localStorage too, to be known before the first paint. */
export function showTheme(chosen?: string): void {
  let theme = chosen;
  try {
    if (chosen) localStorage.theme = chosen;
    else theme = localStorage.theme as string | undefined;
  } catch {
    // Storage is refused, so the choice lasts until the page closes.
  }
  document.documentElement.dataset.theme = theme;
  document.querySelectorAll<HTMLMetaElement>('[name=theme-color]').forEach((meta, dark) => {
    const own = dark ? 'dark' : 'light';
    meta.media =
      theme === own
        ? 'all'
        : theme === 'light' || theme === 'dark'
          ? 'not all'
          : `(prefers-color-scheme:${own})`;
  });
}
