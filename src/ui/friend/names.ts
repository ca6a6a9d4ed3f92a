import { secureRandom } from '../../match/secure-random.ts';
import { pick } from '../../rules/random.ts';

const RANKS = ['Skipper', 'Bosun', 'Pilot', 'Commodore', 'Navigator'];
const BIRDS = ['Puffin', 'Petrel', 'Gannet', 'Tern', 'Osprey', 'Pelican', 'Skua', 'Fulmar'];

/** Varied, so that two people who keep the default can still be told apart. */
export const defaultName = (): string =>
  `${pick(RANKS, secureRandom())} ${pick(BIRDS, secureRandom())}`;

/** A typed name on one line, and no longer than a record allows. */
export const tidyName = (typed: string): string =>
  /^.{0,40}/u.exec(typed.replace(/\s+/g, ' ').trim())?.[0] ?? '';
