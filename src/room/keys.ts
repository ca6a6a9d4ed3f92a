// The secrets of rooms, and what follows from them. All are in hex. See docs/formats.md.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce, type Cipher } from '@noble/ciphers/utils.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { digest } from '../fleet/digest.ts';

/** A room that two devices share. Each has its own `place` in it, so a frame cannot be sent back. */
export interface PairRoom {
  readonly secret: string;
  readonly place: 0 | 1;
}

export const roomIdOf = (secret: string): string => digest('room-id', secret).slice(0, 32);

/** `getPublicKey` gives the same key, but first builds a table that takes longer than a few keys do. */
export const publicKeyOf = (privateKey: string): string =>
  bytesToHex(x25519.scalarMult(hexToBytes(privateKey), x25519.GuBytes));

/** The room that both get from a key exchange. There is none for a public key that no device would make. */
export function agreeRoom(privateKey: string, theirKey: string): PairRoom | undefined {
  try {
    const shared = x25519.getSharedSecret(hexToBytes(privateKey), hexToBytes(theirKey));
    const place = publicKeyOf(privateKey) < theirKey ? 0 : 1;
    return { secret: digest('room-secret', bytesToHex(shared)), place };
  } catch {
    return undefined;
  }
}

/** For frames that stand alone. Each carries a random nonce. */
export const roomCipher = (secret: string): Cipher =>
  managedNonce(xchacha20poly1305)(hexToBytes(digest('room-key', secret)));

/** For one frame of a sequence. It opens no frame with another `number`. */
export const sequenceCipher = (key: string, number: number): Cipher =>
  xchacha20poly1305(hexToBytes(key), hexToBytes(number.toString(16).padStart(48, '0')));

export const encrypt = (cipher: Cipher, text: string): string =>
  base64urlnopad.encode(cipher.encrypt(utf8ToBytes(text)));

/** Gives nothing for a frame that was changed, or made with another key. */
export function decrypt(cipher: Cipher, frame: string): string | undefined {
  try {
    return new TextDecoder().decode(cipher.decrypt(base64urlnopad.decode(frame)));
  } catch {
    return undefined;
  }
}
