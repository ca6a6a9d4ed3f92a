import type { Level } from '../../computer/levels.ts';

export const LEVEL_LINES: Record<Level, string> = {
  Cadet: 'Fires at random: a gentle first opponent.',
  Officer: 'Follows up every hit, as most people do.',
  Captain: 'Fires where your ships fit in most ways.',
  Admiral: 'Plays the odds, and learns your habits.',
};
