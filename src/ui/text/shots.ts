// Sentences about shots, for the battle, its log and the review.
import type { Game, Shot } from '../../game/game.ts';
import { otherSide } from '../../game/record.ts';
import { cellName } from '../../rules/notation.ts';
import { shipOf, type Rules } from '../../rules/rules.ts';
import { andList, sentences } from './format.ts';
import { t } from './messages.ts';
import { subject, type Perspective } from './perspective.ts';
import { shipLabel } from './ships.ts';

interface ShotValues extends ReturnType<typeof subject> {
  readonly outcome: 'sunk' | 'hit' | 'miss';
  readonly cell: string;
  readonly ships: string;
  /** From the shot to the nearest ship, if the rules report that after a miss. Otherwise 0. */
  readonly distance: number;
}

const sunkShips = (rules: Rules, shots: readonly Shot[]): string =>
  andList(shots.flatMap(({ sunk }) => sunk.map(({ ship }) => shipLabel(shipOf(rules, ship)))));

/** The values for any message about one shot. */
export const shotValues = (rules: Rules, shot: Shot, perspective: Perspective): ShotValues => ({
  ...subject(perspective, shot.side),
  outcome: shot.sunk.length ? 'sunk' : shot.hit ? 'hit' : 'miss',
  cell: cellName(rules.board, shot.cell),
  ships: sunkShips(rules, [shot]),
  distance: shot.distance ?? 0,
});

/**
 * Describes the player's latest shot or salvo, whether it unlocked the laser or the right to move the
 * fleet, and the enemy's shots since then.
 */
export function describeLatestShots(game: Game, perspective: Perspective): string {
  const { shots } = game;
  const { rules } = game.header;
  const lastIndex = shots.findLastIndex(({ side }) => side === perspective.side);
  const last = shots[lastIndex];
  const firedWithLast = (shot: Shot): boolean =>
    rules.firing === 'salvo'
      ? shot.side === last?.side && shot.round === last.round
      : shot === last;
  const sinkings = game.waters[otherSide(perspective.side)].wrecks.length;
  const earnedLaser = last && !last.laser && sinkings >= (rules.laserAfter ?? Infinity);
  const earnedMoves = last && last.sunk.length > 0 && sinkings === rules.moves?.after;
  return sentences(
    describeShots(rules, shots.filter(firedWithLast), perspective),
    earnedLaser && t('shot.earnedLaser'),
    earnedMoves && !perspective.usesPlayerNames && t('shot.earnedMoves'),
    describeShots(rules, shots.slice(lastIndex + 1), perspective),
  );
}

/** Describes shots fired by one side, in one sentence. */
function describeShots(rules: Rules, shots: readonly Shot[], perspective: Perspective): string {
  const last = shots.at(-1);
  if (!last) return '';
  const values = { ...shotValues(rules, last, perspective), ships: sunkShips(rules, shots) };
  if (shots.length === 1) return t(`shot.${values.outcome}`, values);
  const counts = { hits: shots.filter(({ hit }) => hit).length, shots: shots.length };
  return t(values.ships ? 'shot.severalSunk' : 'shot.several', { ...values, ...counts });
}
