import * as v from 'valibot';
import { SIDES, type Pair, type Side } from '../../game/record.ts';
import { NameSchema, pairOf } from '../../rules/basic-schemas.ts';
import type { Setting } from '../../storage/stored-settings.ts';
import { setupSetting } from '../../ui/setup.ts';

export interface PassPlayers {
  readonly names: Pair<string>;
  /** Who fires first in a rematch. In any other game the first player does. */
  readonly starter: Side;
}

export const PASS_AND_PLAY_PLAYERS: Setting<PassPlayers> = {
  name: 'pass-players',
  schema: v.object({ names: pairOf(NameSchema), starter: v.picklist(SIDES) }),
};

/** The first player's rules and fleet, chosen before the game is created. */
export const PASS_AND_PLAY_SETUP = setupSetting('pass-setup');

export const SECOND_PLAYER_DRAFT = setupSetting('second-player-draft');
