// Finds the habit that costs a player most. docs/after-the-battle.md gives the reasons for the numbers.
import { total } from '../computer/vector.ts';
import type { MissionId } from '../missions/campaign.ts';
import { traitsOf } from '../modes/modes.ts';
import { sameBoard } from '../rules/board.ts';
import type { GameFacts } from './facts.ts';
import { FIRING_FAULTS, type FiringFault, type GradedGame } from './firing-faults.ts';

/** The coach looks at this many of the latest games. */
const GAMES_COACHED = 30;
/** A game with fewer of the player's shots says too little. */
const MIN_SHOTS = 10;
/** It takes this many games to show a habit of firing, and this many fleets one of hiding. */
export const MIN_GAMES = 3;
const MIN_FLEETS = 5;
/** A habit that costs fewer shots than this in a Classic game is not named. */
const MIN_COST = 2.5;
const SHOTS_IN_CLASSIC = 44;
/** The shots that the Admiral saves against a fleet kept to the edges, and against one that it has seen. */
const HIDING_COSTS = { edges: 4, repeats: 26 };
/** A fleet counts as used again if this share of its cells were an earlier fleet's. */
const SAME_FLEET = 0.8;
/** A smaller fleet often repeats, or keeps to the edges, by chance. */
const MIN_SHIPS = 4;
/** About this share of the Admiral's own fleets keep to the edges. A habit is this many standard errors above it. */
const [USUAL_EDGE_SHARE, EDGE_MARGIN] = [0.3, 3];

export type Habit = FiringFault | keyof typeof HIDING_COSTS;

export interface Diagnosis {
  readonly habit: Habit;
  /** The share of the shots, or of the fleets, that show the habit. */
  readonly share: number;
  /** Roughly, in shots a Classic game. */
  readonly cost: number;
}

export const TRAINING: Record<Habit, MissionId> = {
  abandoned: 'smoke',
  bunched: 'net',
  blind: 'gaps',
  edges: 'shore',
  repeats: 'admiral',
};

/** The games whose shots the coach wants graded, the earliest first. */
export const gamesToCoach = <T extends GameFacts>(games: readonly T[]): T[] =>
  games
    .filter(({ mode, shots }) => traitsOf(mode).playedByDeviceOwner && shots >= MIN_SHOTS)
    .slice(-GAMES_COACHED);

/** `graded` has the grades of `gamesToCoach(games)`. */
export function costliestHabit(
  games: readonly GameFacts[],
  graded: readonly GradedGame[],
): Diagnosis | undefined {
  const fleets = games
    .filter(({ mode }) => traitsOf(mode).playedByDeviceOwner && !traitsOf(mode).preset)
    .filter(({ ships, fleetCells }) => ships >= MIN_SHIPS && fleetCells.length > 0)
    .slice(-GAMES_COACHED);
  return [
    ...(graded.length < MIN_GAMES ? [] : FIRING_FAULTS.map((fault) => firingHabit(fault, graded))),
    ...(fleets.length < MIN_FLEETS ? [] : [edgeHabit(fleets), repeatHabit(fleets)]),
  ]
    .filter(({ cost }) => cost >= MIN_COST)
    .sort((a, b) => b.cost - a.cost)[0];
}

function firingHabit(habit: FiringFault, games: readonly GradedGame[]): Diagnosis {
  const shots = total(games.map((game) => game.shots));
  const costs = games.flatMap(({ faults }) =>
    faults.flatMap(({ fault, cost }) => (fault === habit ? cost : [])),
  );
  return { habit, share: costs.length / shots, cost: (SHOTS_IN_CLASSIC * total(costs)) / shots };
}

/** It costs nothing, unless more fleets kept to the edges than those of a good hider would by chance. */
function edgeHabit(games: readonly GameFacts[]): Diagnosis {
  const share = games.filter(({ keptToEdges }) => keptToEdges).length / games.length;
  const error = Math.sqrt((USUAL_EDGE_SHARE * (1 - USUAL_EDGE_SHARE)) / games.length);
  const isHabit = share > USUAL_EDGE_SHARE + EDGE_MARGIN * error;
  return { habit: 'edges', share, cost: isHabit ? HIDING_COSTS.edges * share : 0 };
}

function repeatHabit(games: readonly GameFacts[]): Diagnosis {
  const repeats = games.filter(({ board, fleetCells }, index) =>
    games.slice(0, index).some((earlier) => {
      const shared = fleetCells.filter((cell) => earlier.fleetCells.includes(cell));
      return sameBoard(board, earlier.board) && shared.length >= SAME_FLEET * fleetCells.length;
    }),
  );
  const share = repeats.length / games.length;
  return { habit: 'repeats', share, cost: HIDING_COSTS.repeats * share };
}
