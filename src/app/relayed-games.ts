import type { StoredSettings } from '../storage/stored-settings.ts';
import { RELAYED_GAMES, type RelayedGame } from './identities.ts';

const KEPT = 20;

export const readRelayed = async (settings: StoredSettings): Promise<RelayedGame[]> =>
  (await settings.get(RELAYED_GAMES)) ?? [];

/** Replaces what is known of a partner: with their present game, or with nothing. */
export async function noteRelayed(
  settings: StoredSettings,
  partner: string,
  ...now: RelayedGame[]
): Promise<void> {
  const others = (await readRelayed(settings)).filter((known) => known.partner !== partner);
  await settings.set(RELAYED_GAMES, [...others, ...now].slice(-KEPT));
}
