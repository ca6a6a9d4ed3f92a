// What the friend screen needs to know of challenges by link, which are a mode of their own.
import type { Rules } from '../rules/rules.ts';
import { setupSetting } from '../ui/setup.ts';

export const CHALLENGE_SETUP = setupSetting('challenge-setup');

/** Why a game cannot be played as two separate hunts: in it, one side's shots depend on the other's. */
export const whyNotByLink = ({ firing, moves }: Rules): 'salvo' | 'moves' | undefined =>
  firing === 'salvo' ? 'salvo' : moves && 'moves';
