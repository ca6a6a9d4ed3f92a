import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { seededRandom, type Random, type Seed } from '../rules/random.ts';

export const secureSeed = (): Seed => [...crypto.getRandomValues(new Uint32Array(4))];

export const secureRandom = (): Random => seededRandom(secureSeed());

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));
