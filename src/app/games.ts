import type { Unreadable } from '../match/store.ts';
import { Catalogue, watchAllTabs, type Listing } from '../storage/catalogue.ts';
import type { Games } from '../ui/services.ts';
import type { StoredArchive } from './archive.ts';
import type { Seating } from './seating.ts';
import type { Shell } from './shell.ts';

/** The engine is loaded when a game is first needed, which keeps the home screen small. */
export function createGames(shell: Shell): Games {
  const catalogue = new Catalogue(shell.database);
  // Games that could not be stored would go with the page, so the browser asks first.
  addEventListener('beforeunload', (leaving) => {
    if (catalogue.unsaved.size) leaving.preventDefault();
  });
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

  const archive = async (): Promise<StoredArchive> => (await seating()).archive();
  const check = async ({ id, summary, playedAt }: Listing): Promise<Listing> => ({
    id,
    playedAt,
    summary:
      foundUnreadable.get(id) ??
      (summary === 'damaged' ? await (await archive()).relist(id) : summary),
  });

  return {
    open,
    archive,
    listUnfinished: async () => Promise.all((await catalogue.list('unfinished')).map(check)),
    watch: watchAllTabs,
    start: async (setup) => (await seating()).start(setup),
    delete: async (id) => (await seating()).delete(id),
    friends: async () => (await seating()).friends(),
    async resign(id) {
      const play = await open(id);
      if (typeof play === 'string') return;
      await play.resign(play.side);
      play.close();
    },
  };
}
