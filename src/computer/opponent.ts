import type { Layout } from '../rules/layout.ts';
import { randomLayout } from '../rules/random-layout.ts';
import type { Random } from '../rules/random.ts';
import type { Rules } from '../rules/rules.ts';
import type { Target } from '../rules/weapons.ts';
import { admiral } from './admiral/admiral.ts';
import { learnHabits, type Habits } from './admiral/habits.ts';
import { chooseAdmiralLayout } from './admiral/hiding.ts';
import { officerWithWeapons } from './officer-with-weapons.ts';
import { cadet } from './cadet.ts';
import { captain } from './captain.ts';
import type { Level } from './levels.ts';
import type { PastGame } from './past-game.ts';
import type { ShooterView } from './shooter-view.ts';

const SHOOTERS = { Cadet: cadet, Officer: officerWithWeapons, Captain: captain, Admiral: admiral };

/**
 * The computer opponent at one difficulty level, for one game. Only the strongest level, the
 * Admiral, learns from the player's past games.
 */
export class Opponent {
  readonly #level: Level;
  readonly #pastGames: readonly PastGame[];
  #habits: Habits | undefined;

  constructor(level: Level, pastGames: readonly PastGame[] = []) {
    this.#level = level;
    this.#pastGames = level === 'Admiral' ? pastGames : [];
  }

  /** Chooses the layout of its own fleet. */
  chooseLayout(rules: Rules, random: Random): Layout {
    return this.#level === 'Admiral'
      ? chooseAdmiralLayout(rules, this.#pastGames, random)
      : randomLayout(rules, random);
  }

  /** Chooses the cells to fire at this turn, or a special weapon and where to aim it. */
  shoot(view: ShooterView, random: Random): Target[] {
    if (this.#pastGames.length) this.#habits ??= learnHabits(this.#pastGames, view.rules);
    return SHOOTERS[this.#level](view, random, this.#habits);
  }
}
