import type { Unreadable } from '../match/store.ts';
import { Catalogue } from '../storage/catalogue.ts';
import type { Database } from '../storage/database.ts';
import type { Games } from '../ui/services.ts';
import type { NoticeBoard } from './notice-board.ts';
import type { Seating } from './seating.ts';

/** The engine is loaded when a game is first needed, which keeps the home screen small. */
export function createGames(database: Database, board: NoticeBoard): Games {
  const catalogue = new Catalogue(database);
  let loaded: Seating | undefined;
  const seating = async (): Promise<Seating> => {
    const engine = await import('./seating.ts');
    return (loaded ??= new engine.Seating(database, catalogue, board));
  };

  // Lists read only a game's card, so damage in its record comes to light when it is opened.
  const foundUnreadable = new Map<string, Unreadable>();
  const open: Games['open'] = async (id) => {
    const play = await (await seating()).open(id);
    if (typeof play === 'string' && play !== 'unreachable')
      foundUnreadable.set(id, play === 'newer' ? play : 'damaged');
    return play;
  };

  return {
    open,
    listUnfinished: async () =>
      (await catalogue.listUnfinished()).map((listing) => ({
        ...listing,
        summary: foundUnreadable.get(listing.id) ?? listing.summary,
      })),
    watch: catalogue.watch.bind(catalogue),
    startSolo: async (...setup) => (await seating()).startSolo(...setup),
    delete: async (id) => (await seating()).store.delete(id),
    async resign(id) {
      const play = await open(id);
      if (typeof play === 'string') return;
      await play.resign();
      play.close();
    },
  };
}
