import * as v from 'valibot';
import type { Grade, FiredTurn } from '../computer/grading.ts';
import { hintsIn, replaySave, restore } from '../match/restore.ts';
import type { Summary, Unreadable } from '../match/store.ts';
import { summarise } from '../match/summary.ts';
import { factsOf, GameFactsSchema, type GameFacts } from '../review/facts.ts';
import type { Catalogue } from '../storage/catalogue.ts';
import { keepFacts, readFacts } from '../storage/stored-facts.ts';
import type { StoredGames } from '../storage/stored-games.ts';
import type { Archive, Backups, History } from '../ui/services.ts';
import type { Computer } from './computer.ts';
import { inSlices, type Progress } from './in-slices.ts';
import { LESSONS, readLessons } from './lessons.ts';
import type { Shell } from './shell.ts';

/** The finished games, and all that is worked out from them. */
export class StoredArchive implements Archive {
  readonly #shell: Shell;
  readonly #catalogue: Catalogue;
  readonly #store: StoredGames;
  readonly #computer: Computer;

  constructor(shell: Shell, catalogue: Catalogue, store: StoredGames, computer: Computer) {
    this.#shell = shell;
    this.#catalogue = catalogue;
    this.#store = store;
    this.#computer = computer;
  }

  /** A game's facts are worked out from its record the first time, and then kept beside it. */
  async history(progress?: Progress): Promise<History> {
    const { database } = this.#shell;
    const [listings, kept] = await Promise.all([
      this.#catalogue.list('finished'),
      readFacts(database),
    ]);
    const known = new Map(
      kept.flatMap((facts) =>
        v.is(GameFactsSchema, facts) ? [[(facts as GameFacts).id, facts as GameFacts]] : [],
      ),
    );
    const unknown = listings.filter(({ id }) => !known.has(id));
    const fresh = (await inSlices(unknown, ({ id }) => this.#factsOf(id), progress)).flat();
    if (fresh.length) await keepFacts(database, fresh);
    for (const facts of fresh) known.set(facts.id, facts);

    for (const { id, summary } of listings) if (summary === 'damaged') await this.relist(id);
    const games = listings.reverse().flatMap(({ id, summary, playedAt }) => {
      const facts = summary !== 'newer' && known.get(id);
      return facts ? { ...facts, playedAt: playedAt || Date.now() } : [];
    });
    return { games, unreadable: listings.length - games.length };
  }

  /** Writes a damaged card again from the game's record, if that is sound. */
  async relist(id: string): Promise<Summary | Unreadable> {
    const save = await this.#store.load(id);
    if (typeof save === 'string') return save === 'newer' ? save : 'damaged';
    const game = restore(save);
    if (!game) return 'damaged';
    const summary = summarise(game, save.players);
    await this.#store.append(save, summary, 0);
    return summary;
  }

  grade(volley: FiredTurn, signal: AbortSignal): Promise<Grade[] | undefined> {
    return this.#computer.ask('grade', volley, signal);
  }

  async habits(): ReturnType<Archive['habits']> {
    const pastGames = await readLessons(this.#shell.settings);
    return {
      games: pastGames.length,
      findings: (await this.#computer.ask('findings', { pastGames })) ?? [],
    };
  }

  forgetHabits(): Promise<void> {
    return this.#shell.settings.set(LESSONS, []);
  }

  async backups(): Promise<Backups> {
    const { StoredBackups } = await import('./backups.ts');
    return new StoredBackups(this.#shell, this.#catalogue, this.#store);
  }

  async #factsOf(id: string): Promise<GameFacts[]> {
    const save = await this.#store.load(id);
    if (typeof save === 'string') return [];
    const game = replaySave(save);
    return game ? [factsOf(game, save.players, hintsIn(save))] : [];
  }
}
