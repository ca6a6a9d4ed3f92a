// Remembers which games are played through the server, and with whom, so that they connect again
// after a reload. A partner has one game at a time.
import type { Summary } from '../../match/store.ts';
import type { Settings } from '../../ui/services.ts';
import { RELAYED_GAMES, type RelayedGame } from './settings.ts';

const MAX_REMEMBERED = 20;

export const findRelayedGame = (settings: Settings, id: string): RelayedGame | undefined =>
  settings.get(RELAYED_GAMES)?.find(({ game }) => game === id);

/** By partner, the id of each of `unfinished` that is relayed, has begun and has no outcome. */
export function relayedGamesByPartner(
  settings: Settings,
  unfinished: readonly Summary[],
): Map<string, string> {
  const underWay = unfinished.filter(({ placed, over }) => placed.includes(true) && !over);
  const relayed = underWay.flatMap(({ id }) => findRelayedGame(settings, id) ?? []);
  return new Map(relayed.map(({ partner, game }) => [partner, game]));
}

/** Replaces the game with a partner, or with no `game` forgets it. */
export async function setRelayedGame(
  settings: Settings,
  partner: string,
  game?: Omit<RelayedGame, 'partner'>,
): Promise<void> {
  await settings.update(RELAYED_GAMES, (stored = []) => {
    const others = stored.filter((known) => known.partner !== partner);
    return game ? [...others, { ...game, partner }].slice(-MAX_REMEMBERED) : others;
  });
}
