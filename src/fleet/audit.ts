import { deepEqual } from '../game/canonical-json.ts';
import type { Game } from '../game/game.ts';
import type { Secret, Side, TurnEntry } from '../game/record.ts';
import { targetsOf } from '../game/weapon-uses.ts';
import { hasOnlyLegalPlacements } from '../rules/layout.ts';
import { rulesOfSide } from '../rules/rules.ts';
import { commitTo } from './commitment.ts';
import {
  applyTurn,
  initialFleet,
  makeReport,
  moveFleet,
  secretMoveOf,
  type Fleet,
} from './fleet.ts';

export type AuditFault = 'commitment' | 'layout' | 'seal' | 'move' | 'answer';

export type Verdict =
  | { readonly kind: 'verified' | 'not-revealed' }
  /** `round` is 0 for a fault in the fleet itself, before any shot. */
  | { readonly kind: 'contradicted'; readonly fault: AuditFault; readonly round: number };

/** Checks everything that a side wrote against the secret that it revealed. */
export function audit(game: Game, side: Side): Verdict {
  const secret = game.endings[side]?.secret;
  return secret ? auditSecret(game, side, secret) : { kind: 'not-revealed' };
}

export function auditSecret(game: Game, side: Side, secret: Secret): Verdict {
  const { header } = game;
  if (!deepEqual(game.commitments[side], commitTo(header, side, secret)))
    return { kind: 'contradicted', fault: 'commitment', round: 0 };
  if (!hasOnlyLegalPlacements(rulesOfSide(header.rules, side), secret.layout))
    return { kind: 'contradicted', fault: 'layout', round: 0 };

  let fleet = initialFleet(header, side, secret);
  let [answered, fired] = [0, 0];
  for (const turn of game.turnEntries) {
    const fault = turn.side === side ? faultIn(fleet, turn) : undefined;
    if (fault)
      return { kind: 'contradicted', fault, round: game.shots[answered]?.round ?? game.round };
    if (turn.type === 'fire') fired += targetsOf(turn).length;
    else answered = fired;
    fleet = applyTurn(fleet, turn);
  }
  return { kind: 'verified' };
}

function faultIn(fleet: Fleet, turn: TurnEntry): AuditFault | undefined {
  if (turn.type === 'report') return deepEqual(turn, makeReport(fleet)) ? undefined : 'answer';
  const fleetMove = secretMoveOf(fleet, turn);
  if (!fleetMove) return 'seal';
  return fleetMove !== 'hold' && !moveFleet(fleet, fleetMove).ok ? 'move' : undefined;
}
