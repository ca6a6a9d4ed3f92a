// Remembers which games are played through the server, and with whom, so that they connect again
// after a reload.
import type { Settings } from '../../ui/services.ts';
import { RELAYED_GAMES, type RelayedGame } from '../friend-settings.ts';

const MAX_REMEMBERED = 50;

export const findRelayedGame = (settings: Settings, id: string): RelayedGame | undefined =>
  settings.get(RELAYED_GAMES)?.find(({ game }) => game === id);

export async function rememberRelayedGame(settings: Settings, relayed: RelayedGame): Promise<void> {
  await settings.update(RELAYED_GAMES, (stored = []) =>
    [...stored.filter(({ game }) => game !== relayed.game), relayed].slice(-MAX_REMEMBERED),
  );
}
