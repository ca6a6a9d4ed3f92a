import type { Setting } from '../storage/stored-settings.ts';

/**
 * A setting's value for the first paint, for which IndexedDB is too slow. `stored` is the value
 * from IndexedDB. If given, it is copied to localStorage and returned. Otherwise the copy that is
 * already in localStorage is returned.
 */
export function updateOrReadCache({ name }: Setting<string>, stored?: string): string | undefined {
  try {
    if (!stored) return localStorage.getItem(name) ?? undefined;
    localStorage.setItem(name, stored);
  } catch {
    // localStorage is blocked, so the value is used without being copied there.
  }
  return stored;
}
