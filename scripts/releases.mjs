// The released versions, and where their builds are kept.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Every released commit, oldest first. Each needs a file of its name in test/release/support. */
export const RELEASES = ['6ce065a'];

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Exists only once the build is complete. @param {string} commit @returns {string} */
export const releaseFolder = (commit) => join(ROOT, 'node_modules/.cache/releases', commit);
