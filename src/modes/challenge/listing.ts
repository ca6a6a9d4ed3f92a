import { ok } from '../../lib/result.ts';
import { replaySave } from '../../match/restore.ts';
import type { GameStore } from '../../match/store.ts';
import { summarise } from '../../match/summary.ts';
import type { UnfinishedGame } from '../../ui/services.ts';
import { shownGame, stageOf } from './saves.ts';

/** A challenge for the home screen. Its stored summary knows nothing of the hunt, or of whose move it is. */
export async function withWaitingFor(
  store: GameStore,
  listing: UnfinishedGame,
): Promise<UnfinishedGame> {
  const save = (await store.load(listing.id)).value;
  const game = save && replaySave(save).value;
  if (!game) return listing;
  const shown = shownGame(save, game);
  const stage = stageOf(save, game, shown);
  if (stage === 'sent') return { ...listing, waitsFor: 'reply', status: 'home.theirTurn' };
  if (stage === 'replied') return { ...listing, waitsFor: 'result', status: 'home.theirTurn' };
  if (stage === 'placing') return { ...listing, waitsFor: 'fleet' };
  // The hunter's next shot falls as soon as the battle is opened, so it is never their move.
  return { ...listing, summary: ok(summarise(shown, save.players)), status: 'home.yourTurn' };
}
