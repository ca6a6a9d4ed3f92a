import { deflateSync } from 'node:zlib';
import { DEEP_WATER } from '../../../src/rules/rule-sets.ts';

const LAYOUT = [0, 2, 4, 6].map((row) => ({ row, col: 0, rotation: 0 }));

export const packVersion1 = (text) => `1${deflateSync(text).toString('base64url')}z`;

/** What the first release put in a link for a Deep Water game of misses, after which side 0 resigns. */
export const longGameVersion1 = (rounds) => ({
  rules: DEEP_WATER,
  names: ['Ann', 'Ben'],
  starter: 0,
  viewer: 0,
  layouts: [LAYOUT, LAYOUT],
  resigned: [4 * rounds, null],
  turns: Array.from({ length: 2 * rounds }, (_, turn) => [
    turn % 2,
    [90 + (turn % 10)],
    'hold',
    [{ hit: false, sunk: [] }],
  ]),
});
