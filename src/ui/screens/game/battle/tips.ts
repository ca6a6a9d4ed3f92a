import * as v from 'valibot';
import { attackerViewOf, nextActionOf } from '../../../../game/game.ts';
import type { Shot } from '../../../../game/shot.ts';
import { chargesOf } from '../../../../game/weapon-uses.ts';
import { hasLaser } from '../../../../rules/rules.ts';
import type { Setting } from '../../../../storage/stored-settings.ts';
import type { GameView } from '../../../game-view.ts';
import { touchScreen } from '../../../parts/media.ts';
import type { Settings } from '../../../services.ts';
import { t } from '../../../text/messages.ts';
import { wasJustHit } from './status.ts';

export const TIPS_SEEN: Setting<string[]> = { name: 'tips-seen', schema: v.array(v.string()) };

/** Whether a tip applies now. */
type TipCondition = (view: GameView, ownShots: readonly Shot[]) => boolean | undefined;

const justSank: TipCondition = (_, ownShots) => Boolean(ownShots.at(-1)?.sunk.length);
const justHit: TipCondition = (view, ownShots) => ownShots.at(-1)?.hit && !justSank(view, ownShots);

/** If several tips apply at once, only the first is shown on that turn. */
const TIP_CONDITIONS = {
  salvo: ({ rules }) => rules.firing === 'salvo',
  weapons: ({ rules }) => rules.weapons !== undefined,
  // The player has earned a charge, which pays for one use of a special weapon.
  charge: ({ game, side }) => chargesOf(attackerViewOf(game, side)).held > 0,
  torpedoes: ({ rules }) => rules.torpedoes !== undefined,
  // A hit has given the player their torpedo back.
  returned: ({ rules }, ownShots) => rules.torpedoes?.returned && ownShots.at(-1)?.hit,
  // A miss has reported the distance to the nearest ship.
  hydrophone: (_, ownShots) => ownShots.at(-1)?.distance !== undefined,
  // Under rules that allow firing at a cell again, one of each ship's cells is its captain's
  // quarters. Destroying it sinks the whole ship.
  quarters: ({ rules }) => rules.refire,
  // The player has sunk enough ships to earn the laser, which hits submerged ships.
  laser: ({ rules, fleet }) => fleet && hasLaser(rules, fleet.enemyShipsSunk),
  // The player has sunk enough ships to be allowed to move their fleet. `fleetHidden` is set when
  // the opponent can see the screen.
  move: ({ rules, fleet, fleetHidden }) =>
    !fleetHidden && fleet && fleet.enemyShipsSunk >= (rules.moves?.after ?? Infinity),
  // Ships may not touch, so the cells around a sunk ship are known to be empty.
  apart: (view, ownShots) => !view.rules.touching && justSank(view, ownShots),
  // A hit has earned another shot.
  streak: (view, ownShots) => view.rules.firing === 'streak' && justHit(view, ownShots),
  hit: (view, ownShots) => !view.rules.refire && justHit(view, ownShots),
  sunk: justSank,
  ownShipHit: (view) => !view.fleetHidden && wasJustHit(view),
  // Suggests the Hint button after four misses in a row.
  hint: ({ traits }, ownShots) =>
    traits.hints &&
    !traits.presetRules &&
    ownShots.length >= 4 &&
    !ownShots.slice(-4).some(({ hit }) => hit),
  // Explains how to mark a cell as empty.
  pencil: (_, ownShots) => ownShots.length >= 10,
} satisfies Record<string, TipCondition>;

type Tip = keyof typeof TIP_CONDITIONS;

/** Shows each tip once per device. A tip appears on the player's turn and stays until their next turn. */
export class Tips {
  #tip: Tip | undefined;
  /** The length of `game.turnEntries` when the tip was chosen. */
  #entryCountWhenChosen: number | undefined;

  get text(): string | undefined {
    if (this.#tip === 'pencil')
      return t(touchScreen.value ? 'tip.pencil.touch' : 'tip.pencil.mouse');
    return this.#tip && t(`tip.${this.#tip}`);
  }

  update(view: GameView, settings: Settings): void {
    const { game, side } = view;
    const ownShots = game.shots.filter((shot) => shot.side === side);
    // Advice on finding the rest of a ship would mislead once the ship has sunk.
    if (this.#tip === 'hit' && justSank(view, ownShots)) this.#tip = undefined;
    if (this.#tip === 'charge' && !TIP_CONDITIONS.charge(view)) this.#tip = undefined;
    if (
      nextActionOf(game, side) !== 'fire' ||
      this.#entryCountWhenChosen === game.turnEntries.length
    )
      return;
    const seen = settings.get(TIPS_SEEN) ?? [];
    const shouldShow = (tip: Tip): boolean =>
      !seen.includes(tip) && Boolean(TIP_CONDITIONS[tip](view, ownShots));
    const tip = (Object.keys(TIP_CONDITIONS) as Tip[]).find(shouldShow);
    [this.#tip, this.#entryCountWhenChosen] = [tip, game.turnEntries.length];
    // Deferred, because rendering must not change a signal that it reads. `setOnPlayersBehalf` stores
    // a value that the player did not choose, which backups leave out.
    if (tip) queueMicrotask(() => void settings.setOnPlayersBehalf(TIPS_SEEN, [...seen, tip]));
  }
}
