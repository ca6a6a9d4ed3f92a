import { cellCount } from '../../rules/board.ts';
import type { ShooterView } from '../shooter-view.ts';
import { guessesIn, scoresFrom, WEIGHT_PER_HIT, type Guess } from '../stale-waters.ts';
import { add, at, total, type Sums } from '../vector.ts';
import { chartOf, type Site } from './chart.ts';
import type { Habits } from './habits.ts';
import { uniformPrior } from './survey.ts';

/** The odds of a hit that no ship explains from where it is now. */
const UNEXPLAINED = 0.002;
const ROUNDS = 3;
/** As on the surface, the hunt is above all for the ship that is hardest to find. */
const WORTH_PER_CELL = 0.7;

/**
 * The Captain's guesses, set against each other: a hit counts for one ship only in so far as no other
 * accounts for it. A few rounds of that settle the matter (belief propagation).
 */
export function jointGuesses(view: ShooterView, habits?: Habits): Guess[] {
  const { rules } = view;
  const chart = chartOf(rules);
  const weights = (habits?.prior ?? uniformPrior(chart)).weights.slice();
  for (const { sites, chance } of habits?.repeats ?? [])
    for (const index of sites)
      add(weights, index, (chance * chart.sites.length) / rules.fleet.length);
  const weight = ({ index }: Site): number => at(weights, index);

  const perShip = (value: number): Sums[] =>
    rules.fleet.map(() => new Float64Array(cellCount(rules.board)).fill(value));
  const alone = rules.fleet.length - view.waters.wrecks.length === 1;
  let odds = perShip(alone ? 1 / UNEXPLAINED : WEIGHT_PER_HIT);
  const hitOdds = (ship: number, cell: number): number => odds[ship]?.[cell] ?? 1;
  let guesses = guessesIn(view, { weight, hitOdds });
  for (let round = 0; round < ROUNDS && !alone && view.waters.marks.includes('hit'); round++) {
    const chances = perShip(0);
    for (const { ship, struck, chance } of guesses)
      for (const cell of struck) add(chances[ship] ?? new Float64Array(), cell, chance);
    // The odds that a ship lies at a hit, leaving out what the hit itself added to them.
    const claims = chances.map((byCell, ship) =>
      byCell.map((chance, cell) => chance / Math.max(1e-9, 1 - chance) / hitOdds(ship, cell)),
    );
    odds = odds.map((byCell, ship) =>
      byCell.map((before, cell) => {
        const rivals = total(claims.map((claim, other) => (other === ship ? 0 : at(claim, cell))));
        return Math.sqrt(before / (UNEXPLAINED + rivals / (1 + rivals)));
      }),
    );
    guesses = guessesIn(view, { weight, hitOdds });
  }
  return guesses;
}

export function deepScores(view: ShooterView, guesses: readonly Guess[]): Sums {
  const isFound = ({ struck }: Guess): boolean =>
    struck.some((cell) => view.waters.marks[cell] === 'hit');
  const weighted = guesses.map((guess) =>
    isFound(guess)
      ? guess
      : { ...guess, chance: guess.chance * WORTH_PER_CELL ** (guess.cells.length - 2) },
  );
  return scoresFrom(view, weighted);
}

/** The chance that a shot at each cell does damage. */
export const deepChances = (view: ShooterView, guesses: readonly Guess[]): Sums =>
  scoresFrom(view, guesses, { hull: 1, armour: 1, quarters: 1 }).map((chance) =>
    Math.min(1, chance),
  );
