import type { Commitment, Header, Secret, Side } from '../game/record.ts';
import { digest } from './digest.ts';

/** Binds a side to its fleet, for this game and these rules only, without showing it. */
export const commitTo = (header: Header, side: Side, secret: Secret): Commitment => ({
  type: 'commit',
  side,
  hash: digest('commit', header.id, header.rules, side, secret),
});
