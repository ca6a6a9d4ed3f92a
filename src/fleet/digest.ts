import { digest as sha256 } from 'ohash/crypto';
import { canonicalJson } from '../game/canonical-json.ts';

/**
 * SHA-256 in hex. The purpose keeps a hash made for one use from passing for another.
 * `crypto.subtle` would be asynchronous, and is missing on plain http. @noble/hashes, which the parts
 * that load later use, would not fit the first game's size budget.
 */
export function digest(purpose: string, ...parts: unknown[]): string {
  const base64url = sha256(canonicalJson([`battleship/1/${purpose}`, ...parts]));
  const bytes = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Array.from(bytes, (byte) => byte.charCodeAt(0).toString(16).padStart(2, '0')).join('');
}
