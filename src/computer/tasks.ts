import type { Cell } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import { seededRandom, type Random, type Seed } from '../rules/random.ts';
import type { Rules } from '../rules/rules.ts';
import { assess } from './admiral/assess.ts';
import { habitsOf, type Finding } from './admiral/habits.ts';
import { gradeShots, type Grade, type Volley } from './grading.ts';
import type { Lesson } from './lesson.ts';
import type { Level } from './levels.ts';
import { Opponent } from './opponent.ts';
import type { Outlook } from './outlook.ts';

/** Everything that the worker can be asked, and so all that the computer is ever told. */
export interface Tasks {
  fire(question: Sitting & { outlook: Outlook }, random: Random): Cell[];
  hide(question: Sitting & { rules: Rules }, random: Random): Layout;
  /** The chance that a shot at each cell does damage. */
  chances(question: { outlook: Outlook }, random: Random): Float64Array;
  grade(question: Volley, random: Random): Grade[];
  findings(question: { lessons: readonly Lesson[] }, random: Random): readonly Finding[];
}

/** One level's part in one game. */
interface Sitting {
  readonly game: string;
  readonly level: Level;
  readonly lessons: readonly Lesson[];
}

export type Task = keyof Tasks;
export type Question<T extends Task> = Parameters<Tasks[T]>[0];
export type Answer<T extends Task> = ReturnType<Tasks[T]>;
export type Request = { [T in Task]: { task: T; question: Question<T>; seed: Seed } }[Task];

let seated: { game: string; opponent: Opponent } | undefined;

/** The Admiral studies its lessons once a game. */
function opponentIn({ game, level, lessons }: Sitting): Opponent {
  if (seated?.game !== game) seated = { game, opponent: new Opponent(level, lessons) };
  return seated.opponent;
}

export function perform({ task, question }: Request, random: Random): Answer<Task> {
  switch (task) {
    case 'fire':
      return opponentIn(question).shoot(question.outlook, random);
    case 'hide':
      return opponentIn(question).hide(question.rules, random);
    case 'chances':
      return assess(question.outlook, random).chances;
    case 'grade':
      // The same game gets the same review every time.
      return gradeShots(question, seededRandom(question.cells));
    case 'findings': {
      const last = question.lessons.at(-1);
      return last ? habitsOf(question.lessons, last.rules).findings : [];
    }
  }
}
