// The services that need the game logic. They are loaded together, at the latest when the player
// first leaves the home screen.
import type { Computer, ModeServices } from '../../modes/mode-services.ts';
import type { Database } from '../../storage/database.ts';
import type { GameLists } from '../../storage/game-lists.ts';
import { StoredGames } from '../../storage/stored-games.ts';
import type { StoredSettings } from '../../storage/stored-settings.ts';
import type { Analyst, History, Navigation, Notices } from '../../ui/services.ts';
import { GameAnalyst } from '../computer/game-analyst.ts';
import { ComputerWorker } from '../computer/computer-worker.ts';
import { GameHistory } from './game-history.ts';
import { GameLibrary } from './game-library.ts';

/** The services that exist from the start. */
export interface BaseServices {
  readonly database: Database;
  readonly lists: GameLists;
  readonly settings: StoredSettings;
  readonly navigation: Navigation;
  readonly notices: Notices;
}

export interface PlayServices {
  readonly store: StoredGames;
  readonly games: GameLibrary;
  readonly history: History;
  readonly analyst: Analyst;
  readonly modeServices: ModeServices;
}

export function createPlayServices(
  { database, lists, settings, navigation, notices }: BaseServices,
  computer: Computer = new ComputerWorker(notices),
): PlayServices {
  const store = new StoredGames(database, lists);
  const analyst = new GameAnalyst(store, settings, computer);
  const games: GameLibrary = new GameLibrary({
    ...{ store, settings, navigation, notices, computer, analyst },
    history: { load: () => history.load() },
  });
  const history = new GameHistory(database, store, games, analyst);
  return {
    store,
    games,
    analyst,
    history,
    modeServices: games.modeServices,
  };
}
