import { createContext } from '@lit/context';
import type { PastGame } from '../computer/past-game.ts';
import type { Answer, Question, Task } from '../computer/tasks.ts';
import type { GameStore } from '../match/store.ts';
import type { Games, History, Navigation, Notices, Settings } from '../ui/services.ts';

/** Runs the tasks of src/computer/tasks.ts away from the page. */
export interface Computer {
  /** Keeps trying until there is an answer. Resolves to nothing only if `abort` has aborted. */
  ask<T extends Task>(
    task: T,
    question: Question<T>,
    abort?: AbortSignal,
  ): Promise<Answer<T> | undefined>;
}

/** All that a mode may use of the app. */
export interface ModeServices {
  readonly store: GameStore;
  readonly games: Games;
  readonly history: Pick<History, 'load'>;
  readonly settings: Settings;
  readonly navigation: Navigation;
  readonly notices: Notices;
  readonly computer: Computer;
  readonly analyst: { readonly pastGames: readonly PastGame[] };
}

export const modeServicesContext = createContext<ModeServices>(Symbol('mode-services'));
