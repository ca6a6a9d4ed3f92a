import * as v from 'valibot';
import { NameSchema, integerIn } from '../rules/basic-schemas.ts';
import type { Setting } from '../storage/stored-settings.ts';

// What the settings screen sets.

export const OWN_NAME: Setting<string> = { name: 'name', schema: NameSchema };

export const THEME: Setting<string> = {
  name: 'theme',
  schema: v.pipe(
    v.string(),
    v.check((theme) => /^(system|light|dark)$/.test(theme)),
  ),
};

/** Silences the sounds and stills the vibration. */
export const MUTED: Setting<boolean> = { name: 'muted', schema: v.boolean() };

export const ALWAYS_AIM: Setting<boolean> = { name: 'always-aim', schema: v.boolean() };

/** The computer's pause before it fires, in milliseconds. */
export const PACE: Setting<number> = { name: 'pace', schema: integerIn(0, 5000) };
