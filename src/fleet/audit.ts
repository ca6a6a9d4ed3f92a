import { alike } from '../game/canonical.ts';
import type { Game } from '../game/game.ts';
import type { Secret, Side } from '../game/record.ts';
import { isLegalDraft } from '../rules/layout.ts';
import { commitTo } from './commitment.ts';
import { followTurn, launchFleet, ownTurn } from './fleet.ts';

export type Fault = 'commitment' | 'layout' | 'seal' | 'answer';

export type Verdict =
  | { readonly kind: 'verified' | 'not-revealed' }
  /** `round` is 0 for a fault in the fleet itself, before any shot. */
  | { readonly kind: 'contradicted'; readonly fault: Fault; readonly round: number };

/** Checks everything that a side wrote against the secret that it revealed. */
export function audit(game: Game, side: Side): Verdict {
  const secret = game.endings[side]?.secret;
  return secret ? auditSecret(game, side, secret) : { kind: 'not-revealed' };
}

export function auditSecret(game: Game, side: Side, secret: Secret): Verdict {
  const { header } = game;
  if (!alike(game.commitments[side], commitTo(header, side, secret)))
    return { kind: 'contradicted', fault: 'commitment', round: 0 };
  if (!isLegalDraft(header.rules, secret.layout))
    return { kind: 'contradicted', fault: 'layout', round: 0 };

  let fleet = launchFleet(header, side, secret);
  let answered = 0;
  for (const turn of game.turns) {
    if (turn.side === side && !alike(turn, ownTurn(fleet, turn))) {
      const round = game.shots[answered]?.round ?? game.round;
      return { kind: 'contradicted', fault: turn.type === 'fire' ? 'seal' : 'answer', round };
    }
    if (turn.type === 'report') answered += turn.results.length;
    fleet = followTurn(fleet, turn);
  }
  return { kind: 'verified' };
}
