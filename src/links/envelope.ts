// The text around the bytes of a link: a version, a length and a checksum. Later versions keep this
// form, so that a damaged link is never taken for a newer one. See docs/formats.md.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { MAX_LINK_LENGTH } from '../lib/mend-link.ts';
import { err, ok, type Result } from '../lib/result.ts';

/** By kind of link, the version that this build writes. */
const VERSIONS = { shared: 2, challenge: 1, reply: 1, result: 1, room: 1 };
const LENGTH_BYTES = 3;
const CHECKSUM_BYTES = 4;

export type LinkKind = keyof typeof VERSIONS;

export type LinkError = 'cut-short' | 'damaged' | 'newer' | 'too-long';

const lettersFor = (bytes: number): number => Math.ceil((4 * bytes) / 3);

const checksumOf = (kind: LinkKind, version: string, body: Uint8Array): Uint8Array =>
  sha256(concatBytes(utf8ToBytes(kind + version), body)).slice(0, CHECKSUM_BYTES);

export function makeEnvelope(kind: LinkKind, body: Uint8Array, version = VERSIONS[kind]): string {
  const length = Uint8Array.of(body.length >> 16, body.length >> 8, body.length);
  const bytes = concatBytes(length, body, checksumOf(kind, String(version), body));
  // The final `z` keeps messaging apps from cutting a `-` or `_` off the link.
  return `${version}${base64urlnopad.encode(bytes)}z`;
}

/** Gives a code's bytes to `read`, which may throw if they make no sense. Text after the code is ignored. */
export function parseEnvelope<T>(
  kind: LinkKind,
  code: string,
  read: (body: Uint8Array) => T,
): Result<T, LinkError> {
  if (code.length > MAX_LINK_LENGTH) return err('too-long');
  const [version, letters] = [code.slice(0, 1), code.slice(1)];
  if (letters.length < lettersFor(LENGTH_BYTES)) return err('cut-short');
  const decode = (count: number): Uint8Array =>
    base64urlnopad.decode(letters.slice(0, lettersFor(count)));
  try {
    const end = LENGTH_BYTES + decode(LENGTH_BYTES).reduce((sum, byte) => 256 * sum + byte);
    if (end > MAX_LINK_LENGTH) return err('damaged');
    if (letters.length < lettersFor(end + CHECKSUM_BYTES)) return err('cut-short');
    const bytes = decode(end + CHECKSUM_BYTES);
    const body = bytes.slice(LENGTH_BYTES, end);
    if (String(bytes.slice(end)) !== String(checksumOf(kind, version, body))) return err('damaged');
    return Number(version) === VERSIONS[kind] ? ok(read(body)) : err('newer');
  } catch {
    return err('damaged');
  }
}
