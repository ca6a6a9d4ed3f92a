import * as v from 'valibot';
import { canonicalJson } from '../../game/canonical-json.ts';
import { CountSchema } from '../../rules/basic-schemas.ts';
import type { Rules } from '../../rules/rules.ts';
import { RulesSchema } from '../../rules/schema.ts';
import type { Setting } from '../../storage/stored-settings.ts';

/** The options last chosen for a torpedo game. */
export const optionsOf = ({ name }: Rules): Setting<Rules> => ({
  name: `options ${name}`,
  schema: RulesSchema,
});

/** The fewest shots in a win. Each choice of options has a best of its own. */
export const bestOf = ({
  name,
  board,
  torpedoes,
}: Rules): Setting<{ shots: number; game: string }> => ({
  name: `best ${canonicalJson([name, board, torpedoes])}`,
  schema: v.object({ shots: CountSchema, game: v.string() }),
});
