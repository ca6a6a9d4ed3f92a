import type { Rules } from '../../rules/rules.ts';
import { partsOf } from '../../rules/shape.ts';
import { counted } from './words.ts';

export const FIRING_NAMES: Record<Rules['firing'], string> = {
  single: 'One shot',
  streak: 'A hit fires again',
  salvo: 'Salvo',
};

const FIRING: Record<Rules['firing'], string> = {
  single: 'Each side fires one shot a turn.',
  streak: 'A hit earns another shot.',
  salvo: 'Pick one cell for each of your ships afloat, then fire them together.',
};

/** The rules in a few lines, each there because of something in the data. */
export function explainRules({
  fleet,
  firing,
  touching,
  refire,
  laserAfter,
  moves,
  torpedoes,
}: Rules): string[] {
  const has = (part: string): boolean => fleet.some(({ shape }) => partsOf(shape).includes(part));
  const lines = [
    torpedoes
      ? `Sink ${counted(fleet.length, 'ship')} with ${torpedoes.count} torpedo${torpedoes.count > 1 ? 'es' : ''}. Nobody fires back.`
      : FIRING[firing],
    torpedoes?.hydrophone &&
      'Hydrophone: a miss shows how many steps, rows plus columns, away the nearest ship is.',
    torpedoes?.returned && 'A hit gives its torpedo back.',
    touching
      ? !refire && 'Ships may touch.'
      : 'Ships never touch, even at a corner, so the water around a wreck is marked for you.',
    fleet.some(({ lies }) => lies) && 'Of two equal ships, one lies across and one down.',
    has('A') &&
      'Destroy the starred quarters to sink a ship. Ringed ones are armoured: their first shot is called a miss.',
    fleet.some(({ dives }) => dives) &&
      'A submerged Submarine can lie under other ships, and ordinary shots miss it.',
    laserAfter !== undefined &&
      `Sink ${counted(laserAfter, 'ship')} to get the space laser, which strikes both depths.`,
    moves &&
      `Sink ${counted(moves.after, 'ship')} to earn ${counted(moves.count, 'secret move')} of your whole fleet.`,
    refire && 'Any cell can be fired at again.',
  ];
  return lines.filter((line) => typeof line === 'string');
}
