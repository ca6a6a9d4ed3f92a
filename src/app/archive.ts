import * as v from 'valibot';
import type { Finding } from '../computer/admiral/habits.ts';
import { LESSONS_KEPT, type Lesson } from '../computer/lesson.ts';
import { ownSide } from '../match/players.ts';
import type { Save } from '../match/store.ts';
import { listOf, whole } from '../rules/basic-schemas.ts';
import { MAX_BOARD_SIDE } from '../rules/board.ts';
import { isLegalDraft } from '../rules/layout.ts';
import { PlacementSchema, RulesSchema } from '../rules/schema.ts';
import type { Card, Catalogue } from '../storage/catalogue.ts';
import { listFinished } from '../storage/finished.ts';
import type { Setting } from '../storage/stored-settings.ts';
import type { Archive } from '../ui/services.ts';
import type { Computer } from './computer.ts';
import type { Shell } from './shell.ts';

const LESSONS: Setting<readonly Lesson[]> = {
  name: 'lessons',
  schema: listOf(
    v.pipe(
      v.object({
        rules: RulesSchema,
        layout: v.nullable(v.array(PlacementSchema)),
        shots: v.array(whole(0, MAX_BOARD_SIDE ** 2 - 1)),
      }),
      v.check(({ rules, layout }) => !layout || isLegalDraft(rules, layout)),
    ),
    0,
    LESSONS_KEPT,
  ),
};

/** The finished games, and what the Admiral has noted from them. */
export class StoredArchive implements Archive {
  readonly #shell: Shell;
  readonly #catalogue: Catalogue;
  readonly #computer: Computer;

  constructor(shell: Shell, catalogue: Catalogue, computer: Computer) {
    this.#shell = shell;
    this.#catalogue = catalogue;
    this.#computer = computer;
  }

  listFinished(): Promise<Card[]> {
    return listFinished(this.#shell.database, this.#catalogue);
  }

  async lessons(): Promise<readonly Lesson[]> {
    return (await this.#shell.settings.get(LESSONS)) ?? [];
  }

  /** Takes a lesson from the public record of a finished game. */
  async learn({ header: { rules }, players, lines }: Save): Promise<void> {
    // On a shared device there is no telling which of the two will meet the Admiral.
    if (players.every(({ kind }) => kind === 'person') || rules.torpedoes) return;
    const own = lines.flatMap(({ entry }) => (entry?.side === ownSide(players) ? entry : []));
    const layout = own.find((entry) => entry.type === 'end')?.secret?.layout;
    const shots = own.flatMap((entry) => (entry.type === 'fire' ? entry.cells : []));
    if (!layout) return;
    const lessons = [...(await this.lessons()), { rules, layout, shots }];
    await this.#shell.settings.set(LESSONS, lessons.slice(-LESSONS_KEPT));
  }

  async habits(): Promise<{ games: number; findings: readonly Finding[] }> {
    const lessons = await this.lessons();
    return {
      games: lessons.length,
      findings: (await this.#computer.ask('findings', { lessons })) ?? [],
    };
  }

  forgetHabits(): Promise<void> {
    return this.#shell.settings.set(LESSONS, []);
  }
}
