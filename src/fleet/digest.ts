import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from '../game/canonical-json.ts';

/**
 * SHA-256 in hex. The purpose keeps a hash made for one use from passing for another.
 * `crypto.subtle` would be asynchronous, and is missing on plain http.
 */
export const digest = (purpose: string, ...parts: unknown[]): string =>
  bytesToHex(sha256(utf8ToBytes(canonicalJson([`battleship/1/${purpose}`, ...parts]))));
