// Sentences about shots, for the battle, its log and the review.
import { attackerViewOf, playedShots, type Game } from '../../game/game.ts';
import type { Shot } from '../../game/shot.ts';
import { otherSide, type Side } from '../../game/record.ts';
import { chargesOf } from '../../game/weapon-uses.ts';
import { cellName } from '../../rules/notation.ts';
import { shipOf, type Rules } from '../../rules/rules.ts';
import { andList, sentences } from './format.ts';
import { t } from './messages.ts';
import { sideMessageValues, type Perspective } from './perspective.ts';
import { shipLabel } from './ships.ts';
import { hitCellsOf, weaponUseLabel } from './weapons.ts';

interface ShotValues extends ReturnType<typeof sideMessageValues> {
  readonly outcome: 'sunk' | 'hit' | 'miss';
  readonly cell: string;
  readonly ships: string;
  /** From the shot to the nearest ship, if the rules report that after a miss. Otherwise 0. */
  readonly distance: number;
}

export const sunkShipsLabel = (rules: Rules, shots: readonly Pick<Shot, 'sunk'>[]): string =>
  andList(shots.flatMap(({ sunk }) => sunk.map(({ ship }) => shipLabel(shipOf(rules, ship)))));

/** The values for any message about one shot. */
export const shotMessageValues = (
  rules: Rules,
  shot: Shot,
  perspective: Perspective,
): ShotValues => ({
  ...sideMessageValues(perspective, shot.side),
  outcome: shot.sunk.length ? 'sunk' : shot.hit ? 'hit' : 'miss',
  cell: cellName(rules.board, shot.cell),
  ships: sunkShipsLabel(rules, [shot]),
  distance: shot.distance ?? 0,
});

/** Describes the use of a special weapon, such as sonar. `undefined` for an ordinary shot. */
export function describeWeaponUse(
  rules: Rules,
  shot: Shot,
  perspective: Perspective,
): string | undefined {
  const { weaponUse } = shot;
  if (!weaponUse) return undefined;
  const values = shotMessageValues(rules, shot, perspective);
  // Only sonar has a `count`: the number of ship cells in its area.
  return t('shot.use', {
    ...values,
    outcome: weaponUse.count === undefined ? values.outcome : 'count',
    use: weaponUseLabel(rules.board, weaponUse.aim),
    count: weaponUse.count ?? 0,
    cells: hitCellsOf(rules.board, weaponUse),
  });
}

/** Whether a side's latest shot earned it a charge, which pays for one use of a special weapon. */
function earnedCharge(game: Game, side: Side): boolean {
  const attackerView = attackerViewOf(game, side);
  return (
    chargesOf(attackerView).held >
    chargesOf({ ...attackerView, shots: attackerView.shots.slice(0, -1) }).held
  );
}

/**
 * Describes, in order: the player's latest shot or salvo; anything that it earned (a charge, the
 * laser, or the right to move the fleet); and the enemy's shots since then.
 */
export function describeLatestShots(game: Game, perspective: Perspective): string {
  const shots = playedShots(game);
  const { rules } = game.header;
  const lastIndex = shots.findLastIndex(({ side }) => side === perspective.side);
  const last = shots[lastIndex];
  const firedWithLast = (shot: Shot): boolean =>
    rules.firing === 'salvo'
      ? shot.side === last?.side && shot.round === last.round
      : shot === last;
  const sunkCount = game.waters[otherSide(perspective.side)].wrecks.length;
  const earnedLaser = last && !last.laser && sunkCount >= (rules.laserAfter ?? Infinity);
  const earnedFleetMoves = last && last.sunk.length > 0 && sunkCount === rules.moves?.after;
  return sentences(
    describeShots(rules, shots.filter(firedWithLast), perspective),
    rules.weapons && earnedCharge(game, perspective.side) && t('shot.earnedCharge'),
    earnedLaser && t('shot.earnedLaser'),
    earnedFleetMoves && !perspective.usesPlayerNames && t('shot.earnedMoves'),
    describeShots(rules, shots.slice(lastIndex + 1), perspective),
  );
}

/** Describes shots fired by one side, in one sentence. */
function describeShots(rules: Rules, shots: readonly Shot[], perspective: Perspective): string {
  const last = shots.at(-1);
  if (!last) return '';
  const values = {
    ...shotMessageValues(rules, last, perspective),
    ships: sunkShipsLabel(rules, shots),
  };
  if (shots.length === 1)
    return describeWeaponUse(rules, last, perspective) ?? t(`shot.${values.outcome}`, values);
  const counts = { hits: shots.filter(({ hit }) => hit).length, shots: shots.length };
  return t(values.ships ? 'shot.severalSunk' : 'shot.several', { ...values, ...counts });
}
