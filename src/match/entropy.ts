import { seededRandom, type Random, type Seed } from '../rules/random.ts';

export const freshSeed = (): Seed => [...crypto.getRandomValues(new Uint32Array(4))];

export const freshRandom = (): Random => seededRandom(freshSeed());

export const freshHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
