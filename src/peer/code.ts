import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { base64, base64url, base64urlnopad } from '@scure/base';
import { mendLink } from '../lib/mend-link.ts';
import { err, ok, type Result } from '../lib/result.ts';
import { IPV4, LOCAL_NAME, type Candidate, type Endpoint } from './endpoint.ts';

/** The bytes of a pairing code are laid out in docs/formats.md. */
const VERSION = 1;
const MARKER = '#/pair/';
/** 148 characters, which leaves 45 for the site's address in a link of 200. */
const MAX_BYTES = 111;
const KINDS = { invitation: 0, answer: 1, forLobby: 2 };
const HOST_KINDS = { ipv4: 4, ipv6: 6, localName: 0 };

export type PairingCode =
  /** `forLobby`: the invitation is to a lobby, and not to a game. */
  | { readonly kind: 'invitation'; readonly endpoint: Endpoint; readonly forLobby?: true }
  /** `invitation` is the tag of the invitation that this answers. */
  | { readonly kind: 'answer'; readonly endpoint: Endpoint; readonly invitation: string };

export type CodeError = 'not-a-code' | 'incomplete' | 'newer-code';

/** A short id of an invitation, by which an answer refers to it. */
export const tagOf = ({ fingerprint }: Endpoint): string => fingerprint.slice(0, 4);

/** Base64 is decoded in groups of four letters. `A` stands for zero bits. */
const fillLastGroup = (text: string): string => text.padEnd(Math.ceil(text.length / 4) * 4, 'A');

const checksum = (bytes: number[]): number[] => [...sha256(Uint8Array.from(bytes)).slice(0, 2)];

/** A link that opens the game at `address` and gives it the code. */
export function makeCode(code: PairingCode, address = ''): string {
  const { username, password, fingerprint, candidates } = code.endpoint;
  const head = [
    VERSION,
    ...(code.kind === 'answer'
      ? [KINDS.answer, ...hexToBytes(code.invitation)]
      : [code.forLobby ? KINDS.forLobby : KINDS.invitation]),
    // ICE credentials use the letters of base64, so each takes six bits.
    ...[username, password].flatMap((credential) => [
      credential.length,
      ...base64.decode(fillLastGroup(credential)),
    ]),
    ...hexToBytes(fingerprint),
  ];
  // IPv4 is shortest and likeliest to work, so it is the last to be left out.
  const packed = candidates.map(packCandidate).sort((a, b) => a.length - b.length);
  while (packed.length > 1 && head.length + packed.flat().length + 4 > MAX_BYTES) packed.pop();

  const body = [...head, packed.length, ...packed.flat()];
  // The final zero makes the link end in a letter. Messaging apps cut a last `-` or `_` off a link.
  const bytes = Uint8Array.from([...body, ...checksum(body), 0]);
  return address + MARKER + base64urlnopad.encode(bytes);
}

function packCandidate({ host, port }: Candidate): number[] {
  const hex = host.replace(/\.local|[:-]/g, '');
  const address = IPV4.test(host)
    ? [HOST_KINDS.ipv4, ...host.split('.').map(Number)]
    : [LOCAL_NAME.test(host) ? HOST_KINDS.localName : HOST_KINDS.ipv6, ...hexToBytes(hex)];
  return [...address, port >> 8, port & 255];
}

/**
 * Finds a code in any text, even wrapped over lines or quoted. The address before it is ignored,
 * since the two devices may have the game from different places. Of several codes, the last counts.
 */
export function parseCode(text: string): Result<PairingCode, CodeError> {
  const [, ...found] = mendLink(text).split(/#\/pair\//i);
  const letters = /^[\w-]{0,600}/.exec(found.at(-1) ?? '')?.[0] ?? '';
  if (found.length === 0) return err('not-a-code');
  const bytes = [...base64url.decode(fillLastGroup(letters))];
  if ((bytes[0] ?? 0) > VERSION && hasChecksum(bytes)) return err('newer-code');
  const code = unpack(bytes);
  return code ? ok(code) : err('incomplete');
}

/** A code of any version ends in its checksum and a zero. Where it ends is not known for a later one. */
const hasChecksum = (bytes: number[]): boolean =>
  bytes.some(
    (_, end) => String(bytes.slice(end, end + 3)) === String([...checksum(bytes.slice(0, end)), 0]),
  );

/** A code's fields give its length, so any text that follows it is never read. */
function unpack(bytes: number[]): PairingCode | undefined {
  let position = 0;
  const take = (count: number): number[] => bytes.slice(position, (position += count));
  const byte = (): number => take(1)[0] ?? 0;
  const hex = (count: number): string => bytesToHex(Uint8Array.from(take(count)));
  const credential = (): string => {
    const length = byte();
    return base64.encode(Uint8Array.from(take(Math.ceil(length / 4) * 3))).slice(0, length);
  };
  const host = (kind: number): string => {
    if (kind === HOST_KINDS.ipv4) return take(4).join('.');
    if (kind === HOST_KINDS.ipv6) return hex(16).replace(/.{4}(?=.)/g, '$&:');
    return `${[4, 2, 2, 2, 6].map(hex).join('-')}.local`;
  };

  const version = byte();
  const kind = byte();
  const invitation = kind === KINDS.answer ? hex(2) : undefined;
  const endpoint: Endpoint = {
    username: credential(),
    password: credential(),
    fingerprint: hex(32),
    candidates: Array.from({ length: byte() }, () => ({
      host: host(byte()),
      port: byte() * 256 + byte(),
    })),
  };
  const expected = checksum(bytes.slice(0, position));
  if (version !== VERSION || String(take(2)) !== String(expected)) return undefined;
  if (invitation) return { kind: 'answer', endpoint, invitation };
  return { kind: 'invitation', endpoint, ...(kind === KINDS.forLobby && { forLobby: true }) };
}
