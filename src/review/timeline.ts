import type { FiredTurn } from '../computer/grading.ts';
import { shooterViewOf, type ShooterView } from '../computer/shooter-view.ts';
import { applyTurn, initialFleet, moveSealedIn, type Fleet } from '../fleet/fleet.ts';
import { strike, type ShipState } from '../fleet/ship-state.ts';
import { newGame, unansweredFire, type Game, type Shot } from '../game/game.ts';
import { otherSide, SIDES, withSide, type Pair, type Side } from '../game/record.ts';
import { reduce } from '../game/reduce.ts';
import { markShot, type Waters } from '../game/waters.ts';
import { isLegalDraft } from '../rules/layout.ts';
import type { Heading } from '../rules/fleet-move.ts';
import { rulesOfSide } from '../rules/rules.ts';
import { checkerboardShots } from './checkerboard.ts';

/**
 * Both boards at one point of a finished game. A fleet that was never revealed has no ship states.
 */
export interface Position {
  readonly waters: Pair<Waters>;
  readonly shipStates: Pair<readonly ShipState[]>;
}

/** The position just after a shot. */
export interface Moment extends Position {
  readonly shot: Shot;
  /**
   * Whether the shot did any damage. This differs from `hit`: a first shot on armour damages it and
   * answers miss, and a shot on a damaged cell does nothing and answers hit.
   */
  readonly damaged: boolean;
  /**
   * What the shooter knew: the position when the turn began, and the number of shots until then.
   */
  readonly known: Position & { readonly shots: number };
  /** The secret move that the shooter's fleet made with this shot, and where it was before. */
  readonly move?: { readonly heading: Heading; readonly from: readonly ShipState[] };
}

type SideTurn = FiredTurn & { readonly side: Side };

export interface Timeline {
  readonly start: Position;
  readonly moments: readonly Moment[];
  readonly firedTurns: readonly SideTurn[];
}

/** Replays a finished game, using the layouts that were revealed at its end. */
export function timelineOf({ header, commitments, turns, endings, shots }: Game): Timeline {
  const { rules } = header;
  const revealedFleet = (side: Side): Fleet | undefined => {
    const secret = endings[side]?.secret;
    return secret && isLegalDraft(rulesOfSide(rules, side), secret.layout)
      ? initialFleet(header, side, secret)
      : undefined;
  };
  let fleets = SIDES.map(revealedFleet);
  let game: Game = { ...newGame(header), commitments };
  const currentPosition = (): Position => ({
    waters: game.waters,
    shipStates: [fleets[0]?.shipStates ?? [], fleets[1]?.shipStates ?? []],
  });

  const checkerboardBySide = SIDES.map((side) =>
    checkerboardShots(
      rules,
      shots.filter((shot) => shot.side === side),
    ),
  );
  const start = currentPosition();
  const [moments, firedTurns]: [Moment[], SideTurn[]] = [[], []];
  let [before, view, move]: [Position, ShooterView, Moment['move']] = [
    start,
    shooterViewOf(game),
    undefined,
  ];
  for (const turn of turns) {
    const next = reduce(game, turn);
    if (!next.ok) break;
    const fired = unansweredFire(game);
    if (turn.type === 'fire') {
      const fleet = fleets[turn.side];
      const fleetMove = rules.moves && fleet && moveSealedIn(fleet, turn);
      move =
        fleetMove && fleetMove !== 'hold'
          ? { heading: fleetMove, from: fleet.shipStates }
          : undefined;
      [before, view] = [currentPosition(), shooterViewOf(game)];
    } else if (fired) {
      const turnShots = shots.slice(game.shots.length, next.value.shots.length);
      const checkered = turnShots
        .filter((shot) => checkerboardBySide[fired.side]?.has(shot))
        .map(({ cell }) => cell);
      firedTurns.push({ side: fired.side, view, cells: fired.cells, checkered });
      let position: Position = {
        ...before,
        shipStates: withSide(
          before.shipStates,
          fired.side,
          currentPosition().shipStates[fired.side],
        ),
      };
      const known = { ...position, shots: game.shots.length };
      for (const shot of turnShots) {
        const moment = momentAfter(position, shot, header.rules);
        moments.push({ ...moment, known, ...(move && { move }) });
        [position, move] = [moment, undefined];
      }
    }
    game = next.value;
    fleets = fleets.map((fleet) => fleet && applyTurn(fleet, turn));
  }
  return { start, moments, firedTurns };
}

function momentAfter(
  { waters, shipStates }: Position,
  shot: Shot,
  rules: Game['header']['rules'],
): Omit<Moment, 'known'> {
  const target = otherSide(shot.side);
  const [statesAfter] = strike(rules, shipStates[target], shot.cell, shot.laser);
  const totalDamage = (fleet: readonly ShipState[]): number =>
    fleet.reduce((sum, ship) => sum + ship.struck.length + Number(ship.sunk), 0);
  return {
    shot,
    damaged:
      rules.refire && statesAfter.length
        ? totalDamage(statesAfter) > totalDamage(shipStates[target])
        : shot.hit,
    waters: withSide(waters, target, markShot(rules, waters[target], shot.cell, shot)),
    shipStates: withSide(shipStates, target, statesAfter),
  };
}
