import { freshHex } from '../match/entropy.ts';
import type { Setting, StoredSettings } from '../storage/stored-settings.ts';

/** Random bytes in hex, drawn on first use and the same ever after. */
export async function lastingHex(
  settings: StoredSettings,
  setting: Setting<string>,
  bytes: number,
): Promise<string> {
  const stored = await settings.get(setting);
  const value = stored ?? freshHex(bytes);
  if (!stored) await settings.set(setting, value);
  return value;
}
