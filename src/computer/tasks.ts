import { packFleet } from '../rules/fit.ts';
import type { Packing } from '../rules/known-packings.ts';
import type { Layout } from '../rules/layout.ts';
import { seededRandom, type Random, type Seed } from '../rules/random.ts';
import type { Rules } from '../rules/rules.ts';
import type { Target } from '../rules/weapons.ts';
import { hintFor, type Hint } from './admiral/assess.ts';
import { learnHabits, type Finding } from './admiral/habits.ts';
import type { FiredTurn } from './fired-turn.ts';
import { gradeShots, type Grade } from './grading.ts';
import type { Level } from './levels.ts';
import { Opponent } from './opponent.ts';
import type { PastGame } from './past-game.ts';
import type { ShooterView } from './shooter-view.ts';

/**
 * The tasks that the computer opponent's Web Worker performs. A task's input is called its
 * question. The worker knows nothing about a game except what these questions contain.
 */
export interface Tasks {
  fire(question: OpponentContext & { view: ShooterView }, random: Random): Target[];
  /** Chooses the computer's own layout. */
  chooseLayout(question: OpponentContext & { rules: Rules }, random: Random): Layout;
  hint(question: { view: ShooterView }, random: Random): Hint;
  grade(question: FiredTurn, random: Random): Grade[];
  /** Searches for any legal layout, to find out whether the fleet fits on the board. */
  packFleet(question: { rules: Rules }): Packing;
  /** The habits that the Admiral (the strongest level) finds in the player's past layouts. */
  findHabits(question: { pastGames: readonly PastGame[] }, random: Random): readonly Finding[];
}

/** What the worker needs to create the `Opponent` for a game, or to find it again. */
interface OpponentContext {
  /** The game's id. */
  readonly game: string;
  /** The computer's difficulty level. */
  readonly level: Level;
  readonly pastGames: readonly PastGame[];
}

export type Task = keyof Tasks;
export type Question<T extends Task> = Parameters<Tasks[T]>[0];
export type Answer<T extends Task> = ReturnType<Tasks[T]>;
export type WorkerRequest = { [T in Task]: { task: T; question: Question<T>; seed: Seed } }[Task];

let currentOpponent: { game: string; opponent: Opponent } | undefined;

/** Reuses the opponent within a game, so that the Admiral analyses the past games only once. */
function opponentFor({ game, level, pastGames }: OpponentContext): Opponent {
  if (currentOpponent?.game !== game)
    currentOpponent = { game, opponent: new Opponent(level, pastGames) };
  return currentOpponent.opponent;
}

export function perform({ task, question }: WorkerRequest, random: Random): Answer<Task> {
  switch (task) {
    case 'fire':
      return opponentFor(question).shoot(question.view, random);
    case 'chooseLayout':
      return opponentFor(question).chooseLayout(question.rules, random);
    case 'hint':
      return hintFor(question.view, random);
    case 'grade':
      // Seeded by the shots, so that a game gets the same review every time.
      return gradeShots(question, seededRandom(question.cells));
    case 'packFleet':
      return packFleet(question.rules);
    case 'findHabits': {
      const lastGame = question.pastGames.at(-1);
      return lastGame ? learnHabits(question.pastGames, lastGame.rules).findings : [];
    }
  }
}
