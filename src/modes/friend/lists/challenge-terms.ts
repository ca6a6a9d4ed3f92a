import { parseMessage } from '../../../lobby/messages.ts';
import type { Purpose } from '../../../match/remote/participant.ts';
import type { Rules } from '../../../rules/rules.ts';
import { RulesSchema } from '../../../rules/schema.ts';
import { AS_GUEST } from '../sessions.ts';

export const termsOf = (rules: Rules): string => JSON.stringify(rules);

export const rulesIn = (terms: string): Rules | undefined => parseMessage(RulesSchema, terms).value;

/** The hub gives the terms of an accepted challenge to the challenger only, who is then the inviter. */
export function purposeAfter(terms: string | null): Purpose {
  const rules = terms && rulesIn(terms);
  return rules ? { ...AS_GUEST, role: 'inviter', rules } : AS_GUEST;
}
