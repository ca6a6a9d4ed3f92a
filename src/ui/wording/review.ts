import type { Grade } from '../../computer/grading.ts';
import { outcomeOf, type Game } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import type { Appraisal } from '../../review/appraisal.ts';
import type { ShareCodeError } from '../../review/sharing.ts';
import type { Moment } from '../../review/timeline.ts';
import { cellName } from '../../rules/notation.ts';
import type { Rules } from '../../rules/rules.ts';
import { percent } from '../battle/heat.ts';
import { logLine, nameOf, subject, type Viewpoint } from './battle.ts';
import { COMPASS } from './compass.ts';

export const VERDICTS: Record<Grade['rating'], string> = {
  best: 'Best shot',
  good: 'Good shot',
  fair: 'Fair shot',
  pattern: 'Sound shot',
  'long-shot': 'Long shot',
  'wound-ignored': 'Missed chance',
  'no-chance': 'Wasted shot',
};

export const isMistake = ({ quality }: Grade): boolean => quality < 0.5;

/** On a large board every chance is small, and whole percents would not tell them apart. */
const closely = (chance: number): number =>
  chance < 0.06 && chance > 0.0005 ? Math.round(1000 * chance) / 10 : percent(chance);

/** Why a shot got its grade, in a sentence. */
export function explain(
  { board, refire, firing }: Rules,
  { rating, chance, best, chances }: Grade,
): string {
  const [own, other] = [closely(chance), closely(chances[best] ?? 0)];
  const bestCell = cellName(board, best);
  switch (rating) {
    case 'best':
      return `Its chance was ${own}%, and no cell was a better choice.`;
    case 'pattern':
      return `It kept to a checkerboard, with a chance of ${own}%; the best cell was ${bestCell}, with ${other}%.`;
    case 'no-chance':
      return `${refire ? 'Nothing there could be damaged' : 'No ship afloat fitted there'}, while ${bestCell} had a chance of ${other}%.`;
    case 'wound-ignored':
      return `A wounded ship was waiting: ${bestCell} had a chance of ${other}%, against ${own}% here.`;
    default:
      return other > own
        ? `Its chance was ${own}%, where the best cell, ${bestCell}, had ${other}%.`
        : `Its chance was ${own}%, but ${bestCell}, with ${other}%, would have ${firing === 'salvo' ? 'told more, beside the rest of the salvo' : 'done more to corner the ships left'}.`;
  }
}

export function tellMoment(game: Game, { shot, move, damaged }: Moment, viewer: Viewpoint): string {
  const moved = move ? ` secretly moved the fleet ${COMPASS[move.heading]}, and` : '';
  const aside =
    damaged === shot.hit ? '' : damaged ? ', and dented armour' : ', which was damaged already';
  return `${subject(game, shot.side, viewer)}${moved} ${logLine(game.header.rules, shot)}${aside}.`;
}

export function tellOutcome(game: Game, viewer: Viewpoint): string {
  const { winner = null, by } = outcomeOf(game) ?? {};
  const named = (side: Side): string =>
    side === viewer.side && !viewer.shared ? 'You' : nameOf(game, side);
  if (winner === null) return 'The game was abandoned.';
  if (by === 'resignation') return `${named(otherSide(winner))} resigned.`;
  if (game.header.rules.torpedoes)
    return winner === 0 ? `${named(0)} sank every ship.` : `${named(0)} ran out of torpedoes.`;
  return `${named(winner)} beat ${named(otherSide(winner)).replace(/^You$/, 'you')}.`;
}

const tenths = (value: number): string => Math.abs(value).toFixed(1);

export const signed = (luck: number): string =>
  `${tenths(luck) === '0.0' ? '' : luck > 0 ? '+' : '−'}${tenths(luck)}`;

export const tellLuck = ({ hits, expectedHits }: Appraisal): string =>
  `${hits} ${hits === 1 ? 'hit' : 'hits'}, where these shots deserved ${tenths(expectedHits)}`;

export const LINK_FAULTS: Record<ShareCodeError, { heading: string; advice: string }> = {
  damaged: {
    heading: 'This link cannot be read',
    advice: 'It is cut short or has been changed. Ask for the whole of it again.',
  },
  newer: {
    heading: 'This link cannot be read yet',
    advice: 'A newer version of Battleship made it. It opens once you update.',
  },
  contradicted: {
    heading: 'This game fails its audit',
    advice: 'The answers in the link do not agree with its fleets, so it has been tampered with.',
  },
};
