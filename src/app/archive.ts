import * as v from 'valibot';
import type { Grade, Volley } from '../computer/grading.ts';
import { replay } from '../game/reduce.ts';
import { factsOf, FactsSchema, type Dated, type Facts } from '../review/facts.ts';
import type { Catalogue } from '../storage/catalogue.ts';
import { keepFacts, listFinished, readFacts } from '../storage/finished.ts';
import type { StoredGames } from '../storage/stored-games.ts';
import type { Archive, Backups } from '../ui/services.ts';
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
  async history(progress?: Progress): Promise<Dated[]> {
    const { database } = this.#shell;
    const [cards, kept] = await Promise.all([
      listFinished(database, this.#catalogue),
      readFacts(database),
    ]);
    const known = new Map(
      kept.flatMap((facts) =>
        v.is(FactsSchema, facts) ? [[(facts as Facts).id, facts as Facts]] : [],
      ),
    );
    const unknown = cards.filter(({ summary }) => !known.has(summary.id));
    const fresh = (
      await inSlices(unknown, ({ summary }) => this.#factsOf(summary.id), progress)
    ).flat();
    if (fresh.length) await keepFacts(database, fresh);
    for (const facts of fresh) known.set(facts.id, facts);
    return cards.reverse().flatMap(({ summary, playedAt }) => {
      const facts = known.get(summary.id);
      return facts ? { ...facts, playedAt } : [];
    });
  }

  grade(volley: Volley, signal: AbortSignal): Promise<Grade[] | undefined> {
    return this.#computer.ask('grade', volley, signal);
  }

  async habits(): ReturnType<Archive['habits']> {
    const lessons = await readLessons(this.#shell.settings);
    return {
      games: lessons.length,
      findings: (await this.#computer.ask('findings', { lessons })) ?? [],
    };
  }

  forgetHabits(): Promise<void> {
    return this.#shell.settings.set(LESSONS, []);
  }

  async backups(): Promise<Backups> {
    const { StoredBackups } = await import('./backups.ts');
    return new StoredBackups(this.#shell, this.#catalogue, this.#store);
  }

  async #factsOf(id: string): Promise<Facts[]> {
    const save = await this.#store.load(id);
    if (typeof save === 'string') return [];
    const replayed = replay(
      save.header,
      save.lines.flatMap(({ entry }) => entry ?? []),
    );
    return replayed.ok
      ? [factsOf(replayed.game, save.players, save.lines.filter(({ hint }) => hint).length)]
      : [];
  }
}
