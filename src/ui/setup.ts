// What the player chooses before a game, and the settings that keep it.
import * as v from 'valibot';
import { LEVELS, type Level } from '../computer/levels.ts';
import { deepEqual } from '../game/canonical-json.ts';
import type { Draft } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import { PlacementSchema, RulesSchema } from '../rules/schema.ts';
import type { Setting } from '../storage/stored-settings.ts';

/** The custom rules that the player made, as last edited. */
export const CUSTOM_RULES: Setting<Rules> = { name: 'custom-rules', schema: RulesSchema };

export interface ChosenRules {
  /** The last playable version of the rules. */
  readonly rules: Rules;
  /** The player's latest edit of the rules, if it cannot be played (too many ships, say). */
  readonly refused?: Rules | null;
}

/** What the player has chosen for a game before pressing Ready. */
export interface Setup extends ChosenRules {
  /** The computer opponent's difficulty level. */
  readonly level?: Level;
  /** The ships placed so far. Emptied once a game begins, so that the next game has a new layout. */
  readonly draft: Draft;
}

export const setupSetting = (name: string): Setting<Setup> => ({
  name,
  schema: v.object({
    rules: RulesSchema,
    level: v.exactOptional(v.picklist(LEVELS)),
    draft: v.array(v.nullable(PlacementSchema)),
    refused: v.exactOptional(v.nullable(RulesSchema)),
  }),
});

/** The setup for a new game with `rules`. The last draft is kept if it was for the same rules. */
export const setupForRules = (last: Setup | undefined, rules: Rules): Setup => ({
  rules,
  draft: last && deepEqual(last.rules, rules) ? last.draft : [],
});
