import type { Unreadable } from '../match/store.ts';
import { Catalogue, watchAllTabs } from '../storage/catalogue.ts';
import type { Games } from '../ui/services.ts';
import type { Seating } from './seating.ts';
import type { Shell } from './shell.ts';

/** The engine is loaded when a game is first needed, which keeps the home screen small. */
export function createGames(shell: Shell): Games {
  const catalogue = new Catalogue(shell.database);
  let loaded: Seating | undefined;
  const seating = async (): Promise<Seating> => {
    const engine = await import('./engine.ts');
    return (loaded ??= new engine.Seating(shell, catalogue));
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
    watch: watchAllTabs,
    start: async (setup) => (await seating()).start(setup),
    delete: async (id) => (await seating()).delete(id),
    archive: async () => (await seating()).archive(),
    friends: async () => (await seating()).friends(),
    async resign(id) {
      const play = await open(id);
      if (typeof play === 'string') return;
      await play.resign(play.side);
      play.close();
    },
  };
}
