import * as v from 'valibot';
import type { FiredTurn } from '../../computer/fired-turn.ts';
import type { Grade } from '../../computer/grading.ts';
import { PAST_GAMES_KEPT, type PastGame } from '../../computer/past-game.ts';
import { canonicalJson } from '../../game/canonical-json.ts';
import type { Result } from '../../lib/result.ts';
import { watch } from '../../lib/watch.ts';
import { ownSide } from '../../match/players.ts';
import type { Save } from '../../match/store.ts';
import type { Computer } from '../../modes/mode-services.ts';
import { modeOf, traitsOf } from '../../modes/modes.ts';
import { integerIn, listOf } from '../../rules/basic-schemas.ts';
import { MAX_BOARD_SIDE } from '../../rules/board.ts';
import { hasOnlyLegalPlacements } from '../../rules/layout.ts';
import { PlacementSchema, RulesSchema } from '../../rules/schema.ts';
import type { StorageProblem } from '../../storage/database.ts';
import type { StoredGames } from '../../storage/stored-games.ts';
import type { Setting } from '../../storage/stored-settings.ts';
import type { Analyst, HabitReport, Settings } from '../../ui/services.ts';

const PastGameSchema = v.pipe(
  v.object({
    rules: RulesSchema,
    layout: v.nullable(v.array(PlacementSchema)),
    shots: v.array(integerIn(0, MAX_BOARD_SIDE ** 2 - 1)),
  }),
  v.check(({ rules, layout }) => !layout || hasOnlyLegalPlacements(rules, layout)),
);

/**
 * The past games that the Admiral, the strongest computer opponent, learns from, oldest first.
 * Players know them as the Admiral's notes.
 */
export const PAST_GAMES: Setting<readonly PastGame[]> = {
  // The key that released versions stored them under.
  name: 'lessons',
  schema: listOf(PastGameSchema, 0, PAST_GAMES_KEPT),
};

/**
 * Asks the Admiral to grade the player's shots and to find the player's habits. For the habits, it
 * records where the player placed ships and fired in each finished game.
 */
export class GameAnalyst implements Analyst {
  readonly #settings: Settings;
  readonly #computer: Computer;

  constructor(store: StoredGames, settings: Settings, computer: Computer) {
    this.#settings = settings;
    this.#computer = computer;
    watch(
      () => store.lastFinished,
      (game) => {
        // Skips a game whose player may be someone else, or whose rules the player did not choose.
        const traits = game && traitsOf(modeOf(game.summary).kind);
        if (game && traits?.playedByDeviceOwner && !traits.presetRules)
          void this.#recordGame(game.save);
      },
    );
  }

  get pastGames(): readonly PastGame[] {
    return this.#settings.get(PAST_GAMES) ?? [];
  }

  grade(turn: FiredTurn, abort: AbortSignal): Promise<Grade[] | undefined> {
    return this.#computer.ask('grade', turn, abort);
  }

  async habits(): Promise<HabitReport> {
    const { pastGames } = this;
    const findings = await this.#computer.ask('findHabits', { pastGames });
    return { games: pastGames.length, findings: findings ?? [] };
  }

  erasePastGames(): Promise<Result<void, StorageProblem>> {
    return this.#settings.set(PAST_GAMES, []);
  }

  /**
   * Adds a finished game to `PAST_GAMES`. A save's `rows` hold the game's log of entries, each an
   * action by one side. The player's layout is in their `end` entry, which reveals their ships.
   */
  async #recordGame({ header: { rules }, players, rows: storedRows }: Save): Promise<void> {
    const ownEntries = storedRows.flatMap(({ entry }) =>
      entry?.side === ownSide(players) ? entry : [],
    );
    const layout = ownEntries.find((entry) => entry.type === 'end')?.secret?.layout;
    // The cells covered by a special weapon, such as sonar, count as shots too, since a ship there
    // would have been found.
    const shots = ownEntries.flatMap((entry) => (entry.type === 'fire' ? entry.cells : []));
    if (!layout?.length) return;
    await this.#settings.update(PAST_GAMES, (earlierGames = []) =>
      [...earlierGames, { rules, layout, shots }].slice(-PAST_GAMES_KEPT),
    );
  }
}

/** Combines this device's past games with a backup's. The local ones count as the more recent. */
export function combinePastGames(local: unknown, imported: unknown): unknown {
  const localGames = v.safeParse(PAST_GAMES.schema, local);
  const importedGames = v.safeParse(PAST_GAMES.schema, imported);
  if (!localGames.success || !importedGames.success) return local;
  const localKeys = new Set(localGames.output.map(canonicalJson));
  const newGames = importedGames.output.filter((game) => !localKeys.has(canonicalJson(game)));
  return [...newGames, ...localGames.output].slice(-PAST_GAMES_KEPT);
}
