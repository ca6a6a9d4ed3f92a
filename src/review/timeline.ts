import type { FiredTurn } from '../computer/grading.ts';
import { shooterViewOf, type ShooterView } from '../computer/shooter-view.ts';
import { applyTurn, initialFleet, secretMoveOf, type Fleet } from '../fleet/fleet.ts';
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
export interface Boards {
  readonly waters: Pair<Waters>;
  readonly shipStates: Pair<readonly ShipState[]>;
}

/** A shot, and both boards just after it. */
export interface StateAfterShot extends Boards {
  readonly shot: Shot;
  /**
   * Whether the shot did any damage. This differs from `hit`: a first shot on armour damages it but is
   * reported as a miss, and a shot on a damaged cell does nothing but is reported as a hit.
   */
  readonly damaged: boolean;
  /** What the shooter knew: both boards when the turn began, and the number of shots until then. */
  readonly known: Boards & { readonly shotCount: number };
  /** The secret move that the shooter's fleet made with this shot, and the ships before that move. */
  readonly move?: { readonly heading: Heading; readonly from: readonly ShipState[] };
}

type TurnWithShooter = FiredTurn & { readonly side: Side };

export interface Timeline {
  readonly start: Boards;
  readonly afterShots: readonly StateAfterShot[];
  readonly firedTurns: readonly TurnWithShooter[];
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
  const currentBoards = (): Boards => ({
    waters: game.waters,
    shipStates: [fleets[0]?.shipStates ?? [], fleets[1]?.shipStates ?? []],
  });

  const checkerboardShotsBySide = SIDES.map((side) =>
    checkerboardShots(
      rules,
      shots.filter((shot) => shot.side === side),
    ),
  );
  const start = currentBoards();
  const [afterShots, firedTurns]: [StateAfterShot[], TurnWithShooter[]] = [[], []];
  let [before, view, move]: [Boards, ShooterView, StateAfterShot['move']] = [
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
      const fleetMove = rules.moves && fleet && secretMoveOf(fleet, turn);
      move =
        fleetMove && fleetMove !== 'hold'
          ? { heading: fleetMove, from: fleet.shipStates }
          : undefined;
      [before, view] = [currentBoards(), shooterViewOf(game)];
    } else if (fired) {
      const turnShots = shots.slice(game.shots.length, next.value.shots.length);
      const checkerboardCells = turnShots
        .filter((shot) => checkerboardShotsBySide[fired.side]?.has(shot))
        .map(({ cell }) => cell);
      firedTurns.push({ side: fired.side, view, cells: fired.cells, checkerboardCells });
      let boards: Boards = {
        ...before,
        shipStates: withSide(before.shipStates, fired.side, currentBoards().shipStates[fired.side]),
      };
      const known = { ...boards, shotCount: game.shots.length };
      for (const shot of turnShots) {
        const after = applyShot(boards, shot, header.rules);
        afterShots.push({ ...after, known, ...(move && { move }) });
        [boards, move] = [after, undefined];
      }
    }
    game = next.value;
    fleets = fleets.map((fleet) => fleet && applyTurn(fleet, turn));
  }
  return { start, afterShots, firedTurns };
}

function applyShot(
  { waters, shipStates }: Boards,
  shot: Shot,
  rules: Game['header']['rules'],
): Omit<StateAfterShot, 'known'> {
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
