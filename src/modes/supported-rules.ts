import { deepEqual } from '../game/canonical-json.ts';
import { mapOf } from '../rules/maps.ts';
import { STANDARD_WEAPON_RULES, CUSTOM, offersMaps, RULE_SETS } from '../rules/rule-sets.ts';
import { shipOfLength } from '../rules/ships.ts';
import type { Rules } from '../rules/rules.ts';
import { sizeOf } from '../rules/shape.ts';
import { validateRules } from '../rules/validate.ts';
import type { Computer } from './mode-services.ts';
import { prepareRules } from './prepare-rules.ts';

/** Whether rules from another device are ones that this build could have offered itself. */
export async function isSupported(computer: Computer, rules: Rules): Promise<boolean> {
  const { board, fleet, touching, firing, weapons } = rules;
  if (board.islands && !(offersMaps(rules) && mapOf(board))) return false;
  const edited = {
    ...CUSTOM,
    touching,
    firing,
    fleet: fleet.map(({ shape }) => shipOfLength(sizeOf(shape))),
    ...(weapons && { weapons: STANDARD_WEAPON_RULES }),
  };
  if (![...RULE_SETS, edited].some((offered) => deepEqual({ ...offered, board }, rules)))
    return false;
  await prepareRules(computer, rules);
  return validateRules(rules).ok;
}
