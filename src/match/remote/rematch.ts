import { deepEqual } from '../../game/canonical-json.ts';
import { outcomeOf } from '../../game/game.ts';
import { RECORD_FORMAT, type Header, type Pair, type Side } from '../../game/record.ts';
import { validateRules } from '../../rules/validate.ts';
import { CUSTOM, RULE_SETS, shipOfLength } from '../../rules/rule-sets.ts';
import type { Rules } from '../../rules/rules.ts';
import { sizeOf } from '../../rules/shape.ts';
import type { Match } from '../match.ts';
import { friendIn, ownSide, type Score } from '../players.ts';

/** The running score for the person at this device, this game included once it is decided. */
export function scoreAfter(match: Match | undefined): Score {
  const { won, lost } = (match && friendIn(match.players))?.score ?? { won: 0, lost: 0 };
  const winner = match && outcomeOf(match.game)?.winner;
  if (!match || winner === undefined || winner === null) return { won, lost };
  return winner === ownSide(match.players) ? { won: won + 1, lost } : { won, lost: lost + 1 };
}

/**
 * The header of the next game, in which the inviter is side 0. It fires first in a first game. A
 * rematch keeps the rules, and is started by whoever did not start the game before.
 */
export function nextHeader(
  id: string,
  rules: Rules,
  names: Pair<string>,
  side: Side,
  previous?: Match,
): Header {
  if (!previous) return { format: RECORD_FORMAT, id, rules, names, starter: 0 };
  const startedPrevious = previous.game.header.starter === ownSide(previous.players);
  const starter = startedPrevious === (side === 0) ? 1 : 0;
  return { format: RECORD_FORMAT, id, rules: previous.game.header.rules, names, starter };
}

/** Whether rules from another device are ones that this build could have offered itself. */
export function isSupported(rules: Rules): boolean {
  const { board, fleet, touching, firing } = rules;
  const edited = {
    ...CUSTOM,
    touching,
    firing,
    fleet: fleet.map(({ shape }) => shipOfLength(sizeOf(shape))),
  };
  return (
    [...RULE_SETS, edited].some((offered) => deepEqual({ ...offered, board }, rules)) &&
    validateRules(rules).ok
  );
}
