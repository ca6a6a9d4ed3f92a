/** Longer text is refused unread. The longest link of a shared game is far shorter. */
export const MAX_LINK_LENGTH = 500_000;

/**
 * Undoes what chat apps and mail do to a link: escapes, line breaks, quoting and invisible characters.
 * Codes use only letters, digits, `-` and `_`, so nothing of them is lost.
 */
export const mendLink = (text: string): string =>
  text
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/%[\da-f]{2}|&gt;|[\s>=\\\p{Cf}]/giu, '');
