/** How long a download is given to begin before its object URL is revoked. */
const REVOKE_URL_AFTER_MS = 60_000;

/** Starts a download. The browser does not say whether the file was saved. */
export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL, href), REVOKE_URL_AFTER_MS);
}

/**
 * Resolves to whether the file was shared. Sharing fails if the player closes the share sheet, or
 * if too much time has passed since their tap.
 */
export const shareFile = (file: File): Promise<boolean> =>
  navigator.share({ files: [file] }).then(
    () => true,
    () => false,
  );
