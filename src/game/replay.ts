import { DONE, ok, type Result } from '../lib/result.ts';
import { newGame, type Game } from './game.ts';
import type { Shot } from './shot.ts';
import type { Entry, Header, TurnEntry } from './record.ts';
import { reduce, type Refusal } from './reduce.ts';

/**
 * Reduces many entries in linear time. `reduce` copies a game's lists of turns and shots, so it is
 * given the whole of them only where it reads them: for an ending, and to count torpedoes or charges.
 */
export class GameBuilder {
  readonly #turnEntries: TurnEntry[] = [];
  readonly #shots: Shot[] = [];
  #latest: Game;

  constructor(header: Header) {
    this.#latest = newGame(header);
  }

  /** The game so far, whose `turns` and `shots` may lack all but the last entry's. */
  get latest(): Game {
    return this.#latest;
  }

  build(): Game {
    return { ...this.#latest, turnEntries: [...this.#turnEntries], shots: [...this.#shots] };
  }

  add(entry: Entry): Result<void, Refusal> {
    const needsAll = entry.type === 'end' || 'use' in entry || this.#latest.header.rules.torpedoes;
    const before = needsAll
      ? this.build()
      : { ...this.#latest, turnEntries: this.#turnEntries.slice(-1), shots: [] };
    const after = reduce(before, entry);
    if (!after.ok) return after;
    this.#turnEntries.push(...after.value.turnEntries.slice(before.turnEntries.length));
    this.#shots.push(...after.value.shots.slice(before.shots.length));
    this.#latest = after.value;
    return DONE;
  }
}

export function replay(header: Header, entries: readonly Entry[]): Result<Game, Refusal> {
  const builder = new GameBuilder(header);
  for (const entry of entries) {
    const added = builder.add(entry);
    if (!added.ok) return added;
  }
  return ok(builder.build());
}
