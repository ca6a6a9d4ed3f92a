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

/** The personal best that the first release stored. It is only read: bests come from the history. */
export const storedBestSetting = ({ name, board, torpedoes }: Rules): Setting<PersonalBest> => ({
  name: `best ${canonicalJson([name, board, torpedoes])}`,
  schema: v.object({ shots: CountSchema, game: v.string() }),
});
