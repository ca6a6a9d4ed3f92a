// Reconstructs both boards after each shot of a finished game, for the review of that game.
import type { FiredTurn } from '../computer/fired-turn.ts';
import { shooterViewOf } from '../computer/shooter-view.ts';
import { applyTurn, initialFleet, secretMoveOf, type Fleet } from '../fleet/fleet.ts';
import { strike, type ShipState } from '../fleet/ship-state.ts';
import { playedShots, unansweredFire, type Game } from '../game/game.ts';
import { cellResultsOf, type Shot } from '../game/shot.ts';
import { otherSide, SIDES, withValueForSide, type Pair, type Side } from '../game/record.ts';
import { GameBuilder } from '../game/replay.ts';
import { markShot, type Waters } from '../game/waters.ts';
import { targetsOf } from '../game/weapon-uses.ts';
import type { Heading } from '../rules/fleet-move.ts';
import { hasOnlyLegalPlacements } from '../rules/layout.ts';
import { rulesOfSide } from '../rules/rules.ts';
import { checkerboardShots } from './checkerboard.ts';

/**
 * Both boards at one point of a finished game. A fleet that was never revealed has no ship states.
 */
export interface Boards {
  /** What both players know about each board: its hits, misses and sunk ships. */
  readonly waters: Pair<Waters>;
  /** Where each side's ships really are, and their damage. */
  readonly shipStates: Pair<readonly ShipState[]>;
}

/** A shot, and both boards just after it. */
export interface StateAfterShot extends Boards {
  readonly shot: Shot;
  /**
   * How many cells the shot damaged. A special weapon can damage several. Under rules that
   * allow firing at a cell again, this can disagree with `shot.hit`: the first shot at an armoured
   * cell does damage but is reported as a miss, and a shot at a damaged cell does none but is
   * reported as a hit.
   */
  readonly damage: number;
  /** Both boards at the start of this shot's turn, and how many shots had been fired by then. */
  readonly turnStart: Boards & { readonly shotCount: number };
  /**
   * Some rules let a fleet move in secret as it fires. If the shooter's fleet did, this holds the
   * direction and the ships before the move.
   */
  readonly move?: { readonly heading: Heading; readonly from: readonly ShipState[] };
}

type TurnWithShooter = FiredTurn & { readonly side: Side };

export interface Timeline {
  /** Both boards before any player has fired, but after any automatic set-up shots. */
  readonly start: Boards;
  /**
   * How many shots were fired automatically to set up the starting position. `statesAfterShots` and
   * `firedTurns` leave those shots out.
   */
  readonly setupShotCount: number;
  /** Each shot in order, with both boards just after it. */
  readonly statesAfterShots: readonly StateAfterShot[];
  readonly firedTurns: readonly TurnWithShooter[];
}

/** Replays a finished game, using the layouts that were revealed at its end. */
export function timelineOf(finished: Game): Timeline {
  const { header, commitments, turnEntries, endings, shots } = finished;
  const played = playedShots(finished);
  const setupShotCount = shots.length - played.length;
  const { rules } = header;
  const revealedFleet = (side: Side): Fleet | undefined => {
    // A side's `secret` holds its layout, which it reveals when the game ends.
    const secret = endings[side]?.secret;
    return secret && hasOnlyLegalPlacements(rulesOfSide(rules, side), secret.layout)
      ? initialFleet(header, side, secret)
      : undefined;
  };
  let fleets = SIDES.map(revealedFleet);
  const builder = new GameBuilder(header);
  // A commitment is the hash of a side's secret, which it publishes before the first shot.
  for (const commitment of commitments) if (commitment) builder.add(commitment);
  let game = builder.latest;
  const currentBoards = (): Boards => ({
    waters: game.waters,
    shipStates: [fleets[0]?.shipStates ?? [], fleets[1]?.shipStates ?? []],
  });

  // The shots that belong to a search of every other cell. Grading does not call those mistakes.
  const checkerboardShotsBySide = SIDES.map((side) =>
    checkerboardShots(
      rules,
      played.filter((shot) => shot.side === side),
    ),
  );
  const start = currentBoards();
  const [statesAfterShots, firedTurns]: [StateAfterShot[], TurnWithShooter[]] = [[], []];
  let boardsBeforeFire = start;
  let move: StateAfterShot['move'];
  // Each entry is either one side firing, or the other side reporting the results.
  for (const entry of turnEntries) {
    if (!builder.add(entry).ok) break;
    const pendingFire = unansweredFire(game);
    if (entry.type === 'fire') {
      const fleet = fleets[entry.side];
      const fleetMove = rules.moves && fleet && secretMoveOf(fleet, entry);
      move =
        fleetMove && fleetMove !== 'hold'
          ? { heading: fleetMove, from: fleet.shipStates }
          : undefined;
      boardsBeforeFire = currentBoards();
    } else if (pendingFire) {
      const [gameBeforeReport, shotCount] = [game, statesAfterShots.length];
      const turnShots = shots.slice(shotCount, shotCount + targetsOf(pendingFire).length);
      const checkerboardCells = turnShots
        .filter((shot) => checkerboardShotsBySide[pendingFire.side]?.has(shot))
        .map(({ cell }) => cell);
      firedTurns.push({
        side: pendingFire.side,
        // What the shooter knew before firing. It is computed on demand, since each view lists all
        // the earlier shots and keeping them all would take quadratic memory.
        get view() {
          return shooterViewOf({ ...gameBeforeReport, shots: shots.slice(0, shotCount) });
        },
        cells: pendingFire.cells,
        weaponUse: pendingFire.use,
        checkerboardCells,
      });
      // The shooter's fleet may have moved as it fired, so its current ship states are used.
      let boards: Boards = {
        ...boardsBeforeFire,
        shipStates: withValueForSide(
          boardsBeforeFire.shipStates,
          pendingFire.side,
          currentBoards().shipStates[pendingFire.side],
        ),
      };
      const turnStart = { ...boards, shotCount };
      for (const shot of turnShots) {
        const stateAfterShot = applyShot(boards, shot, header.rules);
        statesAfterShots.push({ ...stateAfterShot, turnStart, ...(move && { move }) });
        [boards, move] = [stateAfterShot, undefined];
      }
    }
    game = builder.latest;
    fleets = fleets.map((fleet) => fleet && applyTurn(fleet, entry));
  }
  // Each set-up shot has its own item in `firedTurns`, so the same number is skipped in both lists.
  return {
    start: statesAfterShots[setupShotCount - 1] ?? start,
    setupShotCount,
    statesAfterShots: statesAfterShots.slice(setupShotCount),
    firedTurns: firedTurns.slice(setupShotCount),
  };
}

function applyShot(
  { waters, shipStates }: Boards,
  shot: Shot,
  rules: Game['header']['rules'],
): Omit<StateAfterShot, 'turnStart'> {
  const targetSide = otherSide(shot.side);
  const shipStatesAfter = cellResultsOf(shot).reduce(
    (states, { cell }) => strike(rules, states, cell, shot.laser)[0],
    shipStates[targetSide],
  );
  const totalDamage = (states: readonly ShipState[]): number =>
    states.reduce((sum, ship) => sum + ship.hitParts.length + Number(ship.sunk), 0);
  return {
    shot,
    damage:
      rules.refire && shipStatesAfter.length
        ? Number(totalDamage(shipStatesAfter) > totalDamage(shipStates[targetSide]))
        : cellResultsOf(shot).filter(({ hit }) => hit).length,
    waters: withValueForSide(waters, targetSide, markShot(rules, waters[targetSide], shot)),
    shipStates: withValueForSide(shipStates, targetSide, shipStatesAfter),
  };
}
