// A finished game reduced to what its players chose. The answers follow from the fleets and the shots.
import { commitTo } from '../fleet/commitment.ts';
import { applyTurn, initialFleet, makeFire, makeReport } from '../fleet/fleet.ts';
import { moveFleet, secretMoveOf, type Fleet } from '../fleet/fleet.ts';
import { attackerViewOf, outcomeOf, shotsDue, unansweredFire, type Game } from '../game/game.ts';
import { bySide, otherSide, SIDES } from '../game/record.ts';
import type { Entry, Header, Pair, Secret, Side, TurnEntry } from '../game/record.ts';
import { GameBuilder } from '../game/replay.ts';
import { resolveTargets, targetsOf } from '../game/weapon-uses.ts';
import { mapInBatches } from '../lib/in-batches.ts';
import { err, ok, type Result } from '../lib/result.ts';
import { HEADINGS, type FleetMove } from '../rules/fleet-move.ts';
import type { Layout } from '../rules/layout.ts';
import { rulesOfSide, type Rules } from '../rules/rules.ts';
import type { Target } from '../rules/weapons.ts';
import { layoutField, list, nullable, oneOf, pair } from './fields.ts';
import { record, upTo, type Field } from './fields.ts';
import { MAX_FIRE_ENTRIES, targetsField } from './targets-field.ts';

export interface Script {
  readonly layouts: Pair<Layout>;
  /** What each side fired at, in order. */
  readonly targets: Pair<readonly Target[]>;
  /** Each side's move with each `fire`, where the rules have moves. */
  readonly moves: Pair<readonly FleetMove[]>;
  /** How many `fire` and `report` entries there were. */
  readonly turnEntryCount: number;
  readonly resignedAt: Pair<number | null>;
}

export interface PlayedScript {
  readonly game: Game;
  /** The turns and the endings, in an order that the reducer accepts after the commitments. */
  readonly entries: readonly Entry[];
}

/** A fleet that travels in a link is no secret, so it needs no salt. */
export const unsalted = (layout: Layout): Secret => ({ layout, salt: '0'.repeat(64) });

export const scriptField = (rules: Rules): Field<Script> =>
  record<Script>({
    layouts: pair(layoutField(rulesOfSide(rules, 0)), layoutField(rules)),
    targets: pair(targetsField(rules)),
    moves: pair(list(oneOf(['hold', ...HEADINGS]), rules.moves ? MAX_FIRE_ENTRIES : 0)),
    turnEntryCount: upTo(2 * MAX_FIRE_ENTRIES),
    resignedAt: pair(nullable(upTo(2 * MAX_FIRE_ENTRIES))),
  });

/** The game must have both its endings, with both fleets. */
export function scriptOf(game: Game): Script {
  const { turnEntries, endings } = game;
  const firesOf = (side: Side): (readonly Target[])[] =>
    turnEntries.flatMap((turn) =>
      turn.type === 'fire' && turn.side === side ? [targetsOf(turn)] : [],
    );
  return {
    layouts: bySide((side) => endings[side]?.secret?.layout ?? []),
    targets: bySide((side) => firesOf(side).flat()),
    moves: bySide((side) => movesOf(game, side)),
    turnEntryCount: turnEntries.length,
    resignedAt: bySide((side) => {
      const at = endings[side]?.resignedAt;
      return typeof at === 'number' ? at : null;
    }),
  };
}

function movesOf({ header, turnEntries, endings }: Game, side: Side): FleetMove[] {
  const secret = endings[side]?.secret;
  if (!header.rules.moves || !secret) return [];
  let fleet = initialFleet(header, side, secret);
  return turnEntries.flatMap((turn) => {
    const move = turn.type === 'fire' && turn.side === side ? secretMoveOf(fleet, turn) : undefined;
    fleet = applyTurn(fleet, turn);
    return move ?? [];
  });
}

/** Makes the record again. A long one is made in batches, and `report` is told the fraction done. */
export async function playScript(
  header: Header,
  script: Script,
  report: (fraction: number) => void = () => undefined,
): Promise<Result<PlayedScript, 'damaged'>> {
  const secrets = bySide((side) => unsalted(script.layouts[side]));
  const builder = new GameBuilder(header);
  for (const side of SIDES) builder.add(commitTo(header, side, secrets[side]));
  const left = bySide((side) => ({
    targets: script.targets[side].toReversed(),
    moves: script.moves[side].toReversed(),
  }));
  let fleets = bySide((side) => initialFleet(header, side, secrets[side]));
  const entries: Entry[] = [];

  const playTurn = (): void => {
    const turn = nextTurn(builder.latest, fleets, left[builder.latest.shooter]);
    if (!turn || !builder.add(turn).ok) return;
    entries.push(turn);
    fleets = bySide((side) => applyTurn(fleets[side], turn));
  };
  await mapInBatches(Array.from({ length: script.turnEntryCount }), playTurn, report);

  // A resignation comes before the ending that replies to it.
  for (const side of script.resignedAt[0] === null ? SIDES.toReversed() : SIDES) {
    const resignedAt = script.resignedAt[side];
    const ending: Entry = { type: 'end', side, secret: secrets[side], resignedAt };
    if (builder.add(ending).ok) entries.push(ending);
  }
  const game = builder.build();
  const isWhole =
    entries.length === script.turnEntryCount + 2 && left.every(({ targets }) => !targets.length);
  return isWhole && outcomeOf(game)?.winner !== null ? ok({ game, entries }) : err('damaged');
}

/** The answer that is due, or else the shooter's next shots, which it takes off the ends of `left`. */
function nextTurn(
  game: Game,
  fleets: Pair<Fleet>,
  left: { targets: Target[]; moves: FleetMove[] },
): TurnEntry | undefined {
  if (unansweredFire(game)) return makeReport(fleets[otherSide(game.shooter)]);
  const fleet = fleets[game.shooter];
  const move = left.moves.pop() ?? 'hold';
  if (move !== 'hold' && !moveFleet(fleet, move).ok) return undefined;
  const targets = left.targets.splice(-shotsDue(game)).reverse();
  return makeFire(fleet, resolveTargets(attackerViewOf(game, game.shooter), targets), move);
}
