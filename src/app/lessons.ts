import * as v from 'valibot';
import { PAST_GAMES_KEPT, type PastGame } from '../computer/past-game.ts';
import { ownSide } from '../match/players.ts';
import type { Save } from '../match/store.ts';
import { listOf, integerIn } from '../rules/basic-schemas.ts';
import { MAX_BOARD_SIDE } from '../rules/board.ts';
import { isLegalDraft } from '../rules/layout.ts';
import { PlacementSchema, RulesSchema } from '../rules/schema.ts';
import type { Setting, StoredSettings } from '../storage/stored-settings.ts';

export const LESSONS: Setting<readonly PastGame[]> = {
  name: 'lessons',
  schema: listOf(
    v.pipe(
      v.object({
        rules: RulesSchema,
        layout: v.nullable(v.array(PlacementSchema)),
        shots: v.array(integerIn(0, MAX_BOARD_SIDE ** 2 - 1)),
      }),
      v.check(({ rules, layout }) => !layout || isLegalDraft(rules, layout)),
    ),
    0,
    PAST_GAMES_KEPT,
  ),
};

export const readLessons = async (settings: StoredSettings): Promise<readonly PastGame[]> =>
  (await settings.get(LESSONS)) ?? [];

/** Takes a lesson from the public record of a finished game. */
export async function learnFrom(
  settings: StoredSettings,
  { header: { rules }, players, lines }: Save,
): Promise<void> {
  // On a shared device there is no telling which of the two will meet the Admiral.
  if (players.every(({ kind }) => kind === 'person') || rules.torpedoes) return;
  const own = lines.flatMap(({ entry }) => (entry?.side === ownSide(players) ? entry : []));
  const layout = own.find((entry) => entry.type === 'end')?.secret?.layout;
  const shots = own.flatMap((entry) => (entry.type === 'fire' ? entry.cells : []));
  if (!layout) return;
  const pastGames = [...(await readLessons(settings)), { rules, layout, shots }];
  await settings.set(LESSONS, pastGames.slice(-PAST_GAMES_KEPT));
}
