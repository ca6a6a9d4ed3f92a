import * as v from 'valibot';
import { ownSide } from '../../match/players.ts';
import { replaySave } from '../../match/restore.ts';
import type { GameStore } from '../../match/store.ts';
import { GradedGameSchema, summariseGrades } from '../../review/firing-faults.ts';
import type { GradedGame, GradedTurn } from '../../review/firing-faults.ts';
import { timelineOf } from '../../review/timeline.ts';
import type { Database } from '../../storage/database.ts';
import { readGrades, writeGrades } from '../../storage/stored-facts.ts';
import type { Analyst } from '../../ui/services.ts';

/**
 * Grades the player's shots in each game, by comparing them with the choices of the Admiral, the
 * strongest computer opponent. Grading is slow, so each game's grades are cached.
 */
export async function* gradeGames(
  { database, store, analyst }: { database: Database; store: GameStore; analyst: Analyst },
  ids: readonly string[],
  abort: AbortSignal,
): AsyncGenerator<GradedGame> {
  for (const id of ids) {
    const cached = v.safeParse(GradedGameSchema, await readGrades(database, id));
    const graded = cached.success ? cached.output : await gradeGame(store, analyst, id, abort);
    if (abort.aborted) return;
    if (!graded) continue;
    if (!cached.success) await writeGrades(database, graded);
    yield graded;
  }
}

async function gradeGame(
  store: GameStore,
  analyst: Analyst,
  id: string,
  abort: AbortSignal,
): Promise<GradedGame | undefined> {
  const save = (await store.load(id)).value;
  const game = save && replaySave(save).value;
  if (!game) return undefined;
  const turns: GradedTurn[] = [];
  for (const turn of timelineOf(game).firedTurns) {
    if (turn.side !== ownSide(save.players)) continue;
    const grades = await analyst.grade(turn, abort);
    if (!grades) return undefined;
    turns.push({ turn, grades });
  }
  return summariseGrades(id, turns);
}
