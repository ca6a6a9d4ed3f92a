import * as v from 'valibot';
import { canonicalJson } from '../../game/canonical-json.ts';
import type { PersonalBest } from '../../review/statistics.ts';
import { CountSchema } from '../../rules/basic-schemas.ts';
import type { Rules } from '../../rules/rules.ts';
import { RulesSchema } from '../../rules/schema.ts';
import type { Setting } from '../../storage/stored-settings.ts';

/** The options last chosen for a torpedo rule set. */
export const optionsSetting = ({ name }: Rules): Setting<Rules> => ({
  name: `options ${name}`,
  schema: RulesSchema,
});

const STORED_BEST_PREFIX = 'best ';
const StoredBestSchema = v.object({ shots: CountSchema, game: v.string() });

/** The personal best that the first release stored. Only an import writes it. */
export const storedBestSetting = ({ name, board, torpedoes }: Rules): Setting<PersonalBest> => ({
  name: STORED_BEST_PREFIX + canonicalJson([name, board, torpedoes]),
  schema: StoredBestSchema,
});

export const isPersonalBestSetting = (name: string): boolean => name.startsWith(STORED_BEST_PREFIX);

/** The one with fewer shots. One that cannot be read loses to any that can. */
export function betterStoredBest(local: unknown, imported: unknown): unknown {
  const shotsOf = (best: unknown): number => {
    const parsed = v.safeParse(StoredBestSchema, best);
    return parsed.success ? parsed.output.shots : Infinity;
  };
  return shotsOf(imported) < shotsOf(local) ? imported : local;
}
