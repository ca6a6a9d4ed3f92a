// The coach finds the bad habit, in firing or in placing ships, that costs a player the most. A
// cost is the number of shots that the habit wastes, or saves the opponent, in one game under the
// Classic rules. docs/after-the-battle.md gives the reasons for the numbers.
import { total } from '../computer/vector.ts';
import type { MissionId } from '../missions/campaign.ts';
import { traitsOf } from '../modes/modes.ts';
import { sameBoard } from '../rules/board.ts';
import type { GameFacts } from './facts.ts';
import { FIRING_FAULTS, type FiringFault, type GradedGame } from './firing-faults.ts';

/** The coach looks at this many of the latest games. */
const RECENT_GAMES = 30;
/** A game's shots are graded (rated for quality) only if the player fired at least this many. */
const MIN_SHOTS = 10;
/** A firing habit is reported only if at least this many games have been graded. */
export const MIN_GAMES = 3;
/** A placement habit is reported only if at least this many of the player's layouts are known. */
const MIN_LAYOUTS = 5;
/** A habit with a lower cost than this is not reported. */
const MIN_COST = 2.5;
/** About how many shots a good player fires in a Classic game. */
const SHOTS_IN_CLASSIC = 44;
/**
 * How many fewer shots the strongest computer level needs against a fleet placed at the edges, and
 * against a layout that it has seen before.
 */
const PLACEMENT_COSTS = { edges: 4, repeats: 26 };
/** A layout counts as a repeat if at least this share of its cells were in one earlier layout. */
const MIN_REPEAT_OVERLAP = 0.8;
/** Smaller fleets are ignored, since they often repeat a layout or lie at the edges by chance. */
const MIN_SHIPS = 4;
/**
 * The strongest computer level places about `USUAL_EDGE_SHARE` of its own fleets at the edges. A
 * player has the habit if their share is more than `EDGE_STANDARD_ERRORS` standard errors higher.
 */
const [USUAL_EDGE_SHARE, EDGE_STANDARD_ERRORS] = [0.3, 3];

export type Habit = FiringFault | keyof typeof PLACEMENT_COSTS;

export interface HabitCost {
  readonly habit: Habit;
  /** The share of the player's shots, or of their layouts, that show the habit. */
  readonly share: number;
  /** Roughly how many shots the habit costs per Classic game. */
  readonly cost: number;
}

/** For each habit, the id of the campaign mission that trains the player out of it. */
export const TRAINING_MISSIONS: Record<Habit, MissionId> = {
  leavesHits: 'smoke', // not following up a hit
  searchesBesideMisses: 'net',
  firesWhereNoShipFits: 'gaps',
  edges: 'shore', // placing the fleet at the edges
  repeats: 'admiral', // using a layout again
};

/** The games whose shots must be graded for `costliestHabit`, the earliest first. */
export const gamesToCoach = <T extends GameFacts>(games: readonly T[]): T[] =>
  games
    .filter(({ mode, shots }) => traitsOf(mode).playedByDeviceOwner && shots >= MIN_SHOTS)
    .slice(-RECENT_GAMES);

/** `graded` has the faults that were found in the shots of `gamesToCoach(games)`. */
export function costliestHabit(
  games: readonly GameFacts[],
  graded: readonly GradedGame[],
): HabitCost | undefined {
  const gamesWithLayouts = games
    .filter(({ mode }) => traitsOf(mode).playedByDeviceOwner && !traitsOf(mode).presetRules)
    .filter(({ ships, fleetCells }) => ships >= MIN_SHIPS && fleetCells.length > 0)
    .slice(-RECENT_GAMES);
  return [
    ...(graded.length < MIN_GAMES ? [] : FIRING_FAULTS.map((fault) => firingHabit(fault, graded))),
    ...(gamesWithLayouts.length < MIN_LAYOUTS
      ? []
      : [edgeHabit(gamesWithLayouts), repeatHabit(gamesWithLayouts)]),
  ]
    .filter(({ cost }) => cost >= MIN_COST)
    .sort((a, b) => b.cost - a.cost)[0];
}

function firingHabit(habit: FiringFault, games: readonly GradedGame[]): HabitCost {
  const shots = total(games.map((game) => game.shots));
  const costs = games.flatMap(({ faults }) =>
    faults.flatMap(({ fault, cost }) => (fault === habit ? cost : [])),
  );
  return { habit, share: costs.length / shots, cost: (SHOTS_IN_CLASSIC * total(costs)) / shots };
}

/** The cost is 0 unless the player's fleets were at the edges more often than chance explains. */
function edgeHabit(games: readonly GameFacts[]): HabitCost {
  const share = games.filter(({ keptToEdges }) => keptToEdges).length / games.length;
  const standardError = Math.sqrt((USUAL_EDGE_SHARE * (1 - USUAL_EDGE_SHARE)) / games.length);
  const isHabit = share > USUAL_EDGE_SHARE + EDGE_STANDARD_ERRORS * standardError;
  return { habit: 'edges', share, cost: isHabit ? PLACEMENT_COSTS.edges * share : 0 };
}

function repeatHabit(games: readonly GameFacts[]): HabitCost {
  const repeats = games.filter(({ board, fleetCells }, index) =>
    games.slice(0, index).some((earlier) => {
      const shared = fleetCells.filter((cell) => earlier.fleetCells.includes(cell));
      return (
        sameBoard(board, earlier.board) && shared.length >= MIN_REPEAT_OVERLAP * fleetCells.length
      );
    }),
  );
  const share = repeats.length / games.length;
  return { habit: 'repeats', share, cost: PLACEMENT_COSTS.repeats * share };
}
