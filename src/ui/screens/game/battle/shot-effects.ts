import { signal } from '@preact/signals-core';
import type { Side } from '../../../../game/record.ts';
import { cellResultsOf, type CellResult } from '../../../../game/shot.ts';
import { coordinateOf } from '../../../../rules/board.ts';
import { shipCells } from '../../../../rules/layout.ts';
import type { Rules } from '../../../../rules/rules.ts';
import type { GameView } from '../../../game-view.ts';
import type { BoardElement } from '../../../parts/board/board.ts';
import type { Effect } from '../../../parts/board/effects/worker.ts';
import { reducedMotion } from '../../../parts/media.ts';
import { playSound } from '../../../parts/sound/player.ts';
import type { Sound } from '../../../parts/sound/sounds.ts';
import type { Settings } from '../../../services.ts';
import { t } from '../../../text/messages.ts';
import { perspectiveOf, sideMessageValues } from '../../../text/perspective.ts';
import { sunkShipsLabel } from '../../../text/shots.ts';
import { approachOf, SHELL_APPROACH } from './weapon-effects.ts';

/** A message, shown briefly over the board, that names the ships that have just sunk. */
export interface Banner {
  readonly text: string;
  /** Whether the ship was the player's own. */
  readonly isOwnShip: boolean;
  /** Whether to show it in the lower half of the enemy's board, so that it does not cover the wreck. */
  readonly inLowerHalf: boolean;
}

/** The elements that the effects are shown on. */
export interface EffectElements {
  readonly enemyBoard: BoardElement;
  readonly ownBoard: BoardElement | null;
  /** Flashes when the player's own ship is hit. */
  readonly hitFlash: HTMLElement;
}

const BANNER_MS = 2000;
/** The flash and the shake end together, because the page renders several frames at each ending. */
const FLASH_AND_SHAKE_MS = 560;
const SHAKE_OFFSETS = ['0', '-5px 2px', '5px -2px', '-3px -1px', '2px 1px', '-1px 0', '0', '0'];
/** The delay between the shots of a salvo, and between the cells of a sinking ship. */
const STAGGER_MS = 90;
const GUN_TO_IMPACT_SECONDS = 0.1;
const CHIME_AFTER_SECONDS = 0.7;

/** Plays each new shot's sound and animation, and shows a banner when a ship sinks. */
export class ShotEffects {
  readonly #banner = signal<Banner>();
  #shotsShown: number | undefined;

  /** The banner to show now, if any. Reactive. */
  get banner(): Banner | undefined {
    return this.#banner.value;
  }

  /** Shows the shots fired since the last call. */
  update(view: GameView, settings: Settings, elements: EffectElements): void {
    const { game, rules, side, traits } = view;
    const shots = game.shots
      .slice(this.#shotsShown ?? game.shots.length)
      .filter((shot) => shot.side === game.shots.at(-1)?.side);
    this.#shotsShown = game.shots.length;
    const [first] = shots;
    if (!first) return;

    const incoming = first.side !== side;
    const board = incoming ? elements.ownBoard : elements.enemyBoard;
    // The approach is the sound and animation before impact.
    const approach = first.weaponUse ? approachOf(rules.board, first.weaponUse) : SHELL_APPROACH;
    const { impactMs } = approach;
    // A special weapon can fire at several cells in one shot. Some weapons' misses make no splash.
    const cellResults = shots.flatMap(cellResultsOf).filter(({ hit }) => hit || approach.splashes);
    const sound = soundOf(cellResults);
    board?.play([
      ...approach.effects,
      ...cellResults.flatMap((cellResult, index) =>
        effectsOf(rules, cellResult, impactMs + index * STAGGER_MS),
      ),
    ]);
    playSound(settings, approach.sound);
    if (cellResults.length) playSound(settings, sound, impactMs / 1000 + GUN_TO_IMPACT_SECONDS);
    // A chime tells the player that a remote opponent's turn is over.
    if (incoming && traits.opponentKind === 'other-device' && game.shooter === side)
      playSound(settings, 'chime', CHIME_AFTER_SECONDS);

    const ownShipHit = incoming && sound !== 'splash';
    if (sound === 'sinking') this.#showBanner(view, first.side, cellResults, incoming);
    if (reducedMotion.peek()) return;
    const timing = { duration: FLASH_AND_SHAKE_MS, delay: impactMs };
    if (ownShipHit) elements.hitFlash.animate({ opacity: [0, 1, 0.7, 0] }, timing);
    if (ownShipHit || sound === 'sinking') board?.animate({ translate: SHAKE_OFFSETS }, timing);
  }

  #showBanner(
    view: GameView,
    shooter: Side,
    cellResults: readonly CellResult[],
    isOwnShip: boolean,
  ): void {
    const { rules } = view;
    const ships = sunkShipsLabel(rules, cellResults);
    const { who } = sideMessageValues(perspectiveOf(view), shooter);
    const { row } = coordinateOf(
      rules.board,
      cellResults.find(({ sunk }) => sunk.length)?.cell ?? 0,
    );
    const banner = {
      text: t('battle.banner', { who, ships }),
      isOwnShip,
      inLowerHalf: isOwnShip || row < rules.board.rows / 2,
    };
    this.#banner.value = banner;
    setTimeout(() => {
      if (this.#banner.peek() === banner) this.#banner.value = undefined;
    }, BANNER_MS);
  }
}

/** The one sound for cells struck together. A sinking has the highest priority, then a hit. */
function soundOf(cellResults: readonly CellResult[]): Sound {
  if (cellResults.some(({ sunk }) => sunk.length)) return 'sinking';
  return cellResults.some(({ hit }) => hit) ? 'explosion' : 'splash';
}

/**
 * A splash or an explosion at the shot's cell, then an explosion and bubbles on each cell
 * of any ship that it sank.
 */
function effectsOf(rules: Rules, { cell, hit, sunk }: CellResult, delayMs: number): Effect[] {
  const wreckCells = sunk.flatMap(({ ship, placement }) => shipCells(rules, ship, placement));
  return [
    { kind: hit ? 'explosion' : 'splash', ...coordinateOf(rules.board, cell), delayMs },
    ...wreckCells.flatMap((wreckCell, index): Effect[] => {
      const at = coordinateOf(rules.board, wreckCell);
      const start = delayMs + (index + 1) * STAGGER_MS;
      return [
        { kind: 'explosion', ...at, delayMs: start },
        { kind: 'bubbles', ...at, delayMs: start + 550 },
      ];
    }),
  ];
}
