import * as v from 'valibot';
import { LEVELS, type Level } from '../computer/levels.ts';
import { NameSchema } from '../rules/basic-schemas.ts';
import type { Draft } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import { PlacementSchema, RulesSchema } from '../rules/schema.ts';
import type { Setting } from '../storage/stored-settings.ts';

const DraftSchema = v.array(v.nullable(PlacementSchema));

export interface SoloSetup {
  readonly rules: Rules;
  readonly level: Level;
  /** Empty once a game has begun with it, so that the next game starts from a fresh fleet. */
  readonly draft: Draft;
}

export const SOLO_SETUP: Setting<SoloSetup> = {
  name: 'solo-setup',
  schema: v.object({
    rules: RulesSchema,
    level: v.picklist(LEVELS),
    draft: DraftSchema,
  }),
};

export const OWN_NAME: Setting<string> = { name: 'name', schema: NameSchema };

export const FRIEND_RULES: Setting<Rules> = { name: 'friend-rules', schema: RulesSchema };

export const FRIEND_DRAFT: Setting<{ rules: Rules; draft: Draft }> = {
  name: 'friend-draft',
  schema: v.object({ rules: RulesSchema, draft: DraftSchema }),
};

export const ALWAYS_AIM: Setting<boolean> = { name: 'always-aim', schema: v.boolean() };

export const LAST_CELEBRATION: Setting<{ game: string; name: string }> = {
  name: 'last-celebration',
  schema: v.object({ game: v.string(), name: v.string() }),
};
