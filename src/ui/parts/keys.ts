/**
 * Whether a key is the shortcut for a Latin letter, with or without Caps Lock. On a layout with another
 * alphabet, the key in the letter's usual place counts. With Alt, Ctrl or Meta it is the browser's.
 */
export function isLetterKey(event: KeyboardEvent, letter: string): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  const key = event.key.toUpperCase();
  return /^[ -~]$/.test(key) ? key === letter : event.code === `Key${letter}`;
}
