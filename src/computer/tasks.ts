import type { Cell } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import { seededRandom, type Random, type Seed } from '../rules/random.ts';
import type { Rules } from '../rules/rules.ts';
import { assess } from './admiral/assess.ts';
import { habitsOf, type Finding } from './admiral/habits.ts';
import { gradeShots, type Grade, type FiredTurn } from './grading.ts';
import type { PastGame } from './past-game.ts';
import type { Level } from './levels.ts';
import { Opponent } from './opponent.ts';
import type { ShooterView } from './shooter-view.ts';

/** Everything that the worker can be asked, and so all that the computer is ever told. */
export interface Tasks {
  fire(question: OpponentContext & { view: ShooterView }, random: Random): Cell[];
  hide(question: OpponentContext & { rules: Rules }, random: Random): Layout;
  /** The chance that a shot at each cell does damage. */
  chances(question: { view: ShooterView }, random: Random): Float64Array;
  grade(question: FiredTurn, random: Random): Grade[];
  findings(question: { pastGames: readonly PastGame[] }, random: Random): readonly Finding[];
}

/** One level's part in one game. */
interface OpponentContext {
  readonly game: string;
  readonly level: Level;
  readonly pastGames: readonly PastGame[];
}

export type Task = keyof Tasks;
export type Question<T extends Task> = Parameters<Tasks[T]>[0];
export type Answer<T extends Task> = ReturnType<Tasks[T]>;
export type WorkerRequest = { [T in Task]: { task: T; question: Question<T>; seed: Seed } }[Task];

let seated: { game: string; opponent: Opponent } | undefined;

/** The Admiral studies its lessons once a game. */
function opponentIn({ game, level, pastGames }: OpponentContext): Opponent {
  if (seated?.game !== game) seated = { game, opponent: new Opponent(level, pastGames) };
  return seated.opponent;
}

export function perform({ task, question }: WorkerRequest, random: Random): Answer<Task> {
  switch (task) {
    case 'fire':
      return opponentIn(question).shoot(question.view, random);
    case 'hide':
      return opponentIn(question).hide(question.rules, random);
    case 'chances':
      return assess(question.view, random).chances;
    case 'grade':
      // The same game gets the same review every time.
      return gradeShots(question, seededRandom(question.cells));
    case 'findings': {
      const last = question.pastGames.at(-1);
      return last ? habitsOf(question.pastGames, last.rules).findings : [];
    }
  }
}
