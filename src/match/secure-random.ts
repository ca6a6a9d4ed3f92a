import { seededRandom, type Random, type Seed } from '../rules/random.ts';

export const secureSeed = (): Seed => [...crypto.getRandomValues(new Uint32Array(4))];

export const secureRandom = (): Random => seededRandom(secureSeed());

export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
