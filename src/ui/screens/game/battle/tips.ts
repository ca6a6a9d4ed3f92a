import * as v from 'valibot';
import { nextEntryType, type Shot } from '../../../../game/game.ts';
import { hasLaser } from '../../../../rules/rules.ts';
import type { Setting } from '../../../../storage/stored-settings.ts';
import type { GameView } from '../../../game-view.ts';
import { touchScreen } from '../../../parts/media.ts';
import type { Settings } from '../../../services.ts';
import { t } from '../../../text/messages.ts';
import { wasJustHit } from './status.ts';

export const TIPS_SEEN: Setting<string[]> = { name: 'tips-seen', schema: v.array(v.string()) };

/** Whether a tip applies now. `own` is the player's shots so far. */
type Moment = (view: GameView, own: readonly Shot[]) => boolean | undefined;

const justSank: Moment = (_, own) => Boolean(own.at(-1)?.sunk.length);
const justHit: Moment = (view, own) => own.at(-1)?.hit && !justSank(view, own);

/** When each tip matters. If several do at once, the first is shown and the others wait. */
const MOMENTS = {
  salvo: ({ rules }) => rules.firing === 'salvo',
  torpedoes: ({ rules }) => rules.torpedoes !== undefined,
  returned: ({ rules }, own) => rules.torpedoes?.returned && own.at(-1)?.hit,
  hydrophone: (_, own) => own.at(-1)?.distance !== undefined,
  quarters: ({ rules }) => rules.refire,
  laser: ({ rules, fleet }) => fleet && hasLaser(rules, fleet.sinkings),
  move: ({ rules, fleet, fleetHidden }) =>
    !fleetHidden && fleet && fleet.sinkings >= (rules.moves?.after ?? Infinity),
  apart: (view, own) => !view.rules.touching && justSank(view, own),
  streak: (view, own) => view.rules.firing === 'streak' && justHit(view, own),
  hit: (view, own) => !view.rules.refire && justHit(view, own),
  sunk: justSank,
  struck: (view) => !view.fleetHidden && wasJustHit(view),
  hint: ({ traits }, own) =>
    traits.hints && own.length >= 4 && !own.slice(-4).some(({ hit }) => hit),
  pencil: (_, own) => own.length >= 10,
} satisfies Record<string, Moment>;

type Tip = keyof typeof MOMENTS;

/** Shows each tip once on a device: on the player's turn, and until their next turn. */
export class Tips {
  #tip: Tip | undefined;
  /** How many turns the game had when the tip was chosen. */
  #chosenAt: number | undefined;

  get text(): string | undefined {
    if (this.#tip === 'pencil')
      return t(touchScreen.value ? 'tip.pencil.touch' : 'tip.pencil.mouse');
    return this.#tip && t(`tip.${this.#tip}`);
  }

  update(view: GameView, settings: Settings): void {
    const { game, side } = view;
    const own = game.shots.filter((shot) => shot.side === side);
    // Advice on finding the rest of a ship would mislead once the ship has sunk.
    if (this.#tip === 'hit' && justSank(view, own)) this.#tip = undefined;
    if (nextEntryType(game, side) !== 'fire' || this.#chosenAt === game.turns.length) return;
    const seen = settings.get(TIPS_SEEN) ?? [];
    const shouldShow = (tip: Tip): boolean =>
      !seen.includes(tip) && Boolean(MOMENTS[tip](view, own));
    const tip = (Object.keys(MOMENTS) as Tip[]).find(shouldShow);
    [this.#tip, this.#chosenAt] = [tip, game.turns.length];
    // Not during rendering, which must not change a signal that it reads.
    if (tip) queueMicrotask(() => void settings.suggest(TIPS_SEEN, [...seen, tip]));
  }
}
