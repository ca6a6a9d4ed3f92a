// The text of the battle's status line.
import {
  attackerViewOf,
  bothFleetsCommitted,
  nextActionOf,
  outcomeOf,
  playedShots,
  shotsDue,
  type Game,
} from '../../../../game/game.ts';
import { otherSide, type Side } from '../../../../game/record.ts';
import { unfiredCellsReached } from '../../../../game/weapon-uses.ts';
import type { Cell } from '../../../../rules/board.ts';
import { cellName } from '../../../../rules/notation.ts';
import type { GameView } from '../../../game-view.ts';
import { commaList, sentences } from '../../../text/format.ts';
import { t, type KeyWithoutPlaceholders } from '../../../text/messages.ts';
import { sideMessageValues, type Perspective } from '../../../text/perspective.ts';
import { describeLatestShots } from '../../../text/shots.ts';
import { weaponUseLabel } from '../../../text/weapons.ts';
import type { WeaponAim } from './weapon-aim.ts';

export interface Status {
  /** Whose turn it is. In English it contains `Your turn` exactly when the player can fire. */
  readonly turn: string;
  /** What has happened and what to do next. */
  readonly detail: string;
}

/**
 * The side that is to fire. `undefined` until both fleets are placed (committed), and when the game
 * is over or paused.
 */
export const currentShooter = ({ game, pauseMessage }: GameView): Side | undefined =>
  bothFleetsCommitted(game) && !outcomeOf(game) && !pauseMessage ? game.shooter : undefined;

/** Whether the enemy has hit one of the player's ships since the player last fired. */
export function wasJustHit({ game: { shots }, side }: GameView): boolean {
  return shots.slice(shots.findLastIndex((shot) => shot.side === side) + 1).some(({ hit }) => hit);
}

export function battleStatus(
  game: Game,
  perspective: Perspective,
  pauseMessage?: KeyWithoutPlaceholders,
  aimedCells: readonly Cell[] = [],
): Status {
  const { side, usesPlayerNames, names } = perspective;
  const latestShotsText = describeLatestShots(game, perspective);
  const enemy = { name: names[otherSide(side)] };
  if (outcomeOf(game)) return { turn: t('battle.over'), detail: latestShotsText };
  if (pauseMessage) return { turn: '', detail: t(pauseMessage) };
  if (!bothFleetsCommitted(game)) return { turn: '', detail: t('battle.waitingForFleet', enemy) };
  if (game.shooter !== side)
    return { turn: usesPlayerNames ? '' : t('battle.theirTurn', enemy), detail: latestShotsText };
  if (nextActionOf(game, side) !== 'fire') return { turn: t('battle.firing'), detail: '' };
  return {
    turn: usesPlayerNames ? t('battle.yourTurnNamed', { name: names[side] }) : t('battle.yourTurn'),
    detail: describeAim(game, aimedCells) ?? promptToFire(game, latestShotsText),
  };
}

/** The cells that the latest salvo hit, for a player who cannot see the board. */
export function describeSalvoHits(game: Game, perspective: Perspective): string {
  const last = game.shots.at(-1);
  const cells = game.shots
    .filter(({ hit, side, round }) => hit && side === last?.side && round === last.round)
    .map(({ cell }) => cellName(game.header.rules.board, cell));
  if (!last || !cells.length) return '';
  return t('shot.cellsHit', {
    ...sideMessageValues(perspective, last.side),
    cells: commaList(cells),
  });
}

/**
 * Says how to aim the chosen special weapon or, once it is aimed, how many untried cells it covers.
 */
export function describeWeaponAim(
  { game, side, rules }: GameView,
  { weapon, plannedUse }: WeaponAim,
): string | undefined {
  if (!plannedUse) return weapon && t(`weapon.${weapon}.prompt`);
  const count = unfiredCellsReached(attackerViewOf(game, side), plannedUse).length;
  return t('battle.aimingWeapon', { use: weaponUseLabel(rules.board, plannedUse), count });
}

function describeAim(game: Game, aimedCells: readonly Cell[]): string | undefined {
  const [cell] = aimedCells;
  if (cell === undefined) return undefined;
  const shotsNeeded = shotsDue(game);
  if (shotsNeeded === 1)
    return t('battle.aiming', { cell: cellName(game.header.rules.board, cell) });
  const picked = aimedCells.length;
  return t(picked < shotsNeeded ? 'battle.somePicked' : 'battle.allPicked', {
    picked,
    count: shotsNeeded,
  });
}

function promptToFire(game: Game, latestShotsText: string): string {
  const count = shotsDue(game);
  // Under `streak` firing, a hit earns another shot.
  if (game.header.rules.firing === 'streak' && game.shots.at(-1)?.hit)
    return sentences(latestShotsText, t('battle.fireAgain'));
  if (count > 1) return sentences(latestShotsText, t('battle.pickCells', { count }));
  return latestShotsText || t('battle.pickCell');
}

/**
 * Some games begin from a prepared position. Until the first shot is played, this lists the enemy's
 * cells that are already hit, for a player who cannot see the board.
 */
export function describeStartingHits(game: Game, perspective: Perspective): string {
  if (playedShots(game).length) return '';
  const cells = game.waters[otherSide(perspective.side)].marks.flatMap((mark, cell) =>
    mark === 'hit' ? cellName(game.header.rules.board, cell) : [],
  );
  return cells.length
    ? t('shot.cellsHit', {
        ...sideMessageValues(perspective, perspective.side),
        cells: commaList(cells),
      })
    : '';
}
