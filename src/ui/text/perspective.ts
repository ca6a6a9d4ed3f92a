import { otherSide, withValueForSide, type Pair, type Side } from '../../game/record.ts';
import { ruleSetOf } from '../../rules/rule-sets.ts';
import type { GameView } from '../game-view.ts';
import { dotList } from './format.ts';
import { missionOrDailyLabel, opponentLabel, rulesTitle } from './labels.ts';
import { bidiIsolate, t } from './messages.ts';

/** How text refers to a game's two sides. */
export interface Perspective {
  /** The reader's side. */
  readonly side: Side;
  /** Whether both sides are referred to by name, because the reader may be either player or neither. */
  readonly usesPlayerNames: boolean;
  /** The names to show. */
  readonly names: Pair<string>;
}

export function perspectiveOf({ side, names, traits }: GameView): Perspective {
  const opponent = otherSide(side);
  return {
    side,
    usesPlayerNames: traits.opponentKind === 'same-device',
    names: withValueForSide(names, opponent, opponentLabel(traits, names[opponent])),
  };
}

/**
 * The placeholder values for a translated message about `side`. Such a message has three wordings,
 * chosen by `who`: for the reader, for their opponent, and for a player referred to by `name`.
 */
export function sideMessageValues(
  { side: reader, usesPlayerNames, names }: Perspective,
  side: Side,
): { who: 'you' | 'they' | 'named'; name: string } {
  return { who: usesPlayerNames ? 'named' : side === reader ? 'you' : 'they', name: names[side] };
}

/** `Your fleet`, `Their fleet` or `Ann’s fleet`. */
export const fleetLabel = (perspective: Perspective, side: Side): string =>
  t('game.fleet', sideMessageValues(perspective, side));

/** `Your waters`, `Enemy waters` or `Ann’s waters`. */
export const watersLabel = (perspective: Perspective, side: Side): string =>
  t('game.waters', sideMessageValues(perspective, side));

/** The heading of an open game, such as `Captain · Salvo`. */
export function gameTitle(view: GameView): string {
  const { usesPlayerNames, names, side } = perspectiveOf(view);
  const opponent = usesPlayerNames ? t('game.sharedDevice') : bidiIsolate(names[otherSide(side)]);
  return dotList([
    view.traits.opponentKind !== 'none' && opponent,
    missionOrDailyLabel(view.mode) ?? rulesTitle(ruleSetOf(view.rules), view.rules.board),
  ]);
}
