// The settings that more than one mode or screen uses. A `name` is a storage key, and never changes.
import * as v from 'valibot';
import { LEVELS, type Level } from '../computer/levels.ts';
import { deepEqual } from '../game/canonical-json.ts';
import { integerIn, NameSchema } from '../rules/basic-schemas.ts';
import type { Draft } from '../rules/layout.ts';
import type { Rules } from '../rules/rules.ts';
import { PlacementSchema, RulesSchema } from '../rules/schema.ts';
import type { Setting } from '../storage/stored-settings.ts';

export const OWN_NAME: Setting<string> = { name: 'name', schema: NameSchema };

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];
export const THEME: Setting<Theme> = { name: 'theme', schema: v.picklist(THEMES) };

/** Turns off both sound and vibration. */
export const MUTED: Setting<boolean> = { name: 'muted', schema: v.boolean() };

/** Turns off the computer opponent's remarks. */
export const NO_REMARKS: Setting<boolean> = { name: 'no-remarks', schema: v.boolean() };

/** The first tap on a cell aims and the second fires, however large the cells are. */
export const ALWAYS_AIM: Setting<boolean> = { name: 'always-aim', schema: v.boolean() };

/** The computer's pause before it fires, in milliseconds. */
export const PACE: Setting<number> = { name: 'pace', schema: integerIn(0, 5000) };
export const PACES = { quick: 150, normal: 500, leisurely: 1200 };

/** The player's own rules, as last edited. */
export const CUSTOM_RULES: Setting<Rules> = { name: 'custom-rules', schema: RulesSchema };

/** What the player has chosen for a game before pressing Ready. */
export interface Setup {
  readonly rules: Rules;
  /** The computer opponent's difficulty level. */
  readonly level?: Level;
  /**
   * The ships placed so far. Emptied once a game begins, so that the next game has a new layout.
   */
  readonly draft: Draft;
  /**
   * The player's latest edit of the rules, if it cannot be played (too many ships, say). `rules`
   * keeps the last playable version.
   */
  readonly refused?: Rules | null;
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
