// The settings that more than one mode or screen uses. A `name` is a storage key, and never changes.
import * as v from 'valibot';
import { integerIn, NameSchema } from '../rules/basic-schemas.ts';
import type { Setting } from '../storage/stored-settings.ts';

export const OWN_NAME: Setting<string> = { name: 'name', schema: NameSchema };

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];
export const THEME: Setting<Theme> = { name: 'theme', schema: v.picklist(THEMES) };

/** A language tag, such as `pt-BR`. Without a translation for it, the browser's is used. */
export const LANGUAGE: Setting<string> = { name: 'language', schema: v.string() };

/** Turns off both sound and vibration. */
export const MUTED: Setting<boolean> = { name: 'muted', schema: v.boolean() };

/** Turns off the computer opponent's remarks. */
export const NO_REMARKS: Setting<boolean> = { name: 'no-remarks', schema: v.boolean() };

/** The first tap on a cell aims and the second fires. When off, only small cells need two taps. */
export const CONFIRM_SHOTS: Setting<boolean> = { name: 'always-aim', schema: v.boolean() };

/** The computer's pause before it fires, in milliseconds. */
export const COMPUTER_PAUSE_MS: Setting<number> = { name: 'pace', schema: integerIn(0, 5000) };
export const PAUSE_MS_BY_PACE = { quick: 150, normal: 500, leisurely: 1200 };
