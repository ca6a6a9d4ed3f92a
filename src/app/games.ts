import type { Unreadable } from '../match/store.ts';
import type { StoredGames } from '../storage/stored-games.ts';
import type { Games } from '../ui/services.ts';
import type { NoticeBoard } from './notice-board.ts';

/** The engine is loaded when a game is first needed, which keeps the home screen small. */
const seating = (): Promise<typeof import('./seating.ts')> => import('./seating.ts');

export function createGames(store: StoredGames, board: NoticeBoard): Games {
  // Lists read only a game's card, so damage in its record comes to light when it is opened.
  const foundUnreadable = new Map<string, Unreadable>();

  const open: Games['open'] = async (id) => {
    const play = await (await seating()).takeSeats(store, board, id);
    if (play === 'damaged' || play === 'newer') foundUnreadable.set(id, play);
    if (play === 'missing') foundUnreadable.set(id, 'damaged');
    return play;
  };

  return {
    open,
    listUnfinished: async () =>
      (await store.listUnfinished()).map((listing) => ({
        ...listing,
        summary: foundUnreadable.get(listing.id) ?? listing.summary,
      })),
    watch: (listener, signal) => {
      store.watch(listener, signal);
    },
    async startSolo(rules, level, layout) {
      askToKeepStorage();
      return (await seating()).startSolo(store, rules, level, layout);
    },
    async resign(id) {
      const play = await open(id);
      if (typeof play === 'string') return;
      await play.resign();
      play.close();
    },
    delete: (id) => store.delete(id),
  };
}

/** Asked when there is first a game to keep, since some browsers put the question to the player. */
function askToKeepStorage(): void {
  // Plain http has no `navigator.storage`.
  (navigator as Partial<Navigator>).storage?.persist().catch(() => undefined);
}
