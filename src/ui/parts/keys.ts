/**
 * Whether a key is the shortcut for a Latin letter, with or without Caps Lock. On a non-Latin
 * keyboard layout, the key at the letter's QWERTY position matches. Keys pressed with Alt, Ctrl or Meta never
 * match, because those are browser shortcuts.
 */
export function isLetterKey(event: KeyboardEvent, letter: string): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey) return false;
  const key = event.key.toUpperCase();
  return /^[ -~]$/.test(key) ? key === letter : event.code === `Key${letter}`;
}

/** The digit on the key that was pressed, on any keyboard layout. */
export function digitOf({
  key,
  code,
  altKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): number | undefined {
  const digit = /^\d$/.exec(key) ?? /(?<=^Digit)\d/.exec(code);
  return digit && !altKey && !ctrlKey && !metaKey ? Number(digit[0]) : undefined;
}
