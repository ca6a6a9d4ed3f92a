import type { Cell } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import { randomLayout } from '../rules/random-layout.ts';
import type { Random } from '../rules/random.ts';
import type { Rules } from '../rules/rules.ts';
import { admiral } from './admiral/admiral.ts';
import { habitsOf, type Habits } from './admiral/habits.ts';
import { hideFleet } from './admiral/hiding.ts';
import { cadet } from './cadet.ts';
import { captain } from './captain.ts';
import type { Lesson } from './lesson.ts';
import type { Level } from './levels.ts';
import { officer } from './officer.ts';
import type { Outlook } from './outlook.ts';

const SHOOTERS = { Cadet: cadet, Officer: officer, Captain: captain, Admiral: admiral };

/** A level as it plays one game, against a player of whom it has had these lessons. */
export class Opponent {
  readonly #level: Level;
  readonly #lessons: readonly Lesson[];
  #habits: Habits | undefined;

  constructor(level: Level, lessons: readonly Lesson[] = []) {
    this.#level = level;
    this.#lessons = level === 'Admiral' ? lessons : [];
  }

  hide(rules: Rules, random: Random): Layout {
    return this.#level === 'Admiral'
      ? hideFleet(rules, this.#lessons, random)
      : randomLayout(rules, random);
  }

  shoot(outlook: Outlook, random: Random): Cell[] {
    if (this.#lessons.length) this.#habits ??= habitsOf(this.#lessons, outlook.rules);
    return SHOOTERS[this.#level](outlook, random, this.#habits);
  }
}
