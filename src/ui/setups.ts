import * as v from 'valibot';
import { LEVELS, type Level } from '../computer/levels.ts';
import type { Pair, Side } from '../game/record.ts';
import { NameSchema, pairOf } from '../rules/basic-schemas.ts';
import type { Draft } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import { PlacementSchema, RulesSchema } from '../rules/schema.ts';
import type { Setting } from '../storage/stored-settings.ts';

// What screens remember from one visit to the next.

const DraftSchema = v.array(v.nullable(PlacementSchema));

export interface Setup {
  readonly rules: Rules;
  readonly level?: Level;
  /** Empty once a game has begun with it, so that the next game starts from a fresh fleet. */
  readonly draft: Draft;
}

export const SOLO_SETUP: Setting<Setup> = {
  name: 'solo-setup',
  schema: v.object({
    rules: RulesSchema,
    level: v.exactOptional(v.picklist(LEVELS)),
    draft: DraftSchema,
  }),
};

export const CUSTOM_RULES: Setting<Rules> = { name: 'custom-rules', schema: RulesSchema };

export const FRIEND_RULES: Setting<Rules> = { name: 'friend-rules', schema: RulesSchema };

export const PASS_SETUP: Setting<Setup> = { ...SOLO_SETUP, name: 'pass-setup' };
export const SECOND_PLAYER_DRAFT: Setting<Setup> = { ...SOLO_SETUP, name: 'second-player-draft' };
export const FRIEND_DRAFT: Setting<Setup> = { ...SOLO_SETUP, name: 'friend-draft' };

export interface PassPlayers {
  readonly names: Pair<string>;
  readonly starter: Side;
}

export const PASS_PLAYERS: Setting<PassPlayers> = {
  name: 'pass-players',
  schema: v.object({ names: pairOf(NameSchema), starter: v.picklist([0, 1]) }),
};

export const LAST_CELEBRATION: Setting<{ game: string; name: string }> = {
  name: 'last-celebration',
  schema: v.object({ game: v.string(), name: v.string() }),
};
