import * as v from 'valibot';
import { IdSchema } from '../rules/basic-schemas.ts';
import type { Setting, StoredSettings } from '../storage/stored-settings.ts';

/** What it takes to carry on, unasked, a game that went through the server. */
export interface RelayedGame {
  readonly game: string;
  /** The other player's id in the lobby. */
  readonly partner: string;
  readonly inviter: boolean;
}

const RELAYED: Setting<RelayedGame[]> = {
  name: 'relayed-games',
  schema: v.array(v.object({ game: IdSchema, partner: IdSchema, inviter: v.boolean() })),
};
const KEPT = 20;

export const findRelayed = async (
  settings: StoredSettings,
  id: string,
): Promise<RelayedGame | undefined> =>
  (await settings.get(RELAYED))?.find(({ game }) => game === id);

/** Replaces what is known of a partner: with their present game, or with nothing. */
export async function noteRelayed(
  settings: StoredSettings,
  partner: string,
  ...now: RelayedGame[]
): Promise<void> {
  const others = ((await settings.get(RELAYED)) ?? []).filter((known) => known.partner !== partner);
  await settings.set(RELAYED, [...others, ...now].slice(-KEPT));
}
