import { sameBoard } from '../../rules/board.ts';
import { findObstacle, type Layout } from '../../rules/layout.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import type { Random } from '../../rules/random.ts';
import type { Rules } from '../../rules/rules.ts';
import type { PastGame } from '../past-game.ts';
import { add, at, largest, sumAt, total, type Sums } from '../vector.ts';
import { chartOf, type Chart, type Site } from './chart.ts';
import { weightByAge } from './inference.ts';

/** A site found a tenth of the board later than another has e to a tenth of this times its odds. */
const CUNNING = 70;
/** A stranger is guessed to start where ships fit best, and the guess counts as this many games. */
const GUESS_WEIGHT = 1.5;
/** The guess is a mild one: a fleet that always hugs the edges is soon found by a person. */
const GUESS_SPREAD = 0.05;
/** After this many games a site's own record counts as much as that of its mirror images. */
const MIRROR_GAMES = 30;
const ROUNDS = 3;
const TRIES = 30;

/** Draws a fleet at random, each ship leaning to the sites that this player would come to late. */
export function hideFleet(rules: Rules, pastGames: readonly PastGame[], random: Random): Layout {
  const chart = chartOf(rules);
  const late = lateness(chart, pastGames);
  const draw = (sites: readonly Site[]): (() => Site | undefined) => {
    const odds = sites.map(({ index }) => Math.exp(CUNNING * at(late, index)));
    const sum = total(odds);
    return () => {
      let left = random() * sum;
      return sites[odds.findIndex((each) => (left -= each) < 0)];
    };
  };

  // Moving one ship at a time keeps the fleet legal, however tight the board.
  let layout = randomLayout(rules, random);
  for (let round = 0; round < ROUNDS; round++)
    for (const { ships, sites } of chart.squadrons) {
      const next = draw(sites);
      for (const ship of ships)
        for (let tries = 0; tries < TRIES; tries++) {
          const placement = next()?.placement;
          if (!placement || findObstacle(rules, layout, ship, placement)) continue;
          layout = layout.with(ship, placement);
          break;
        }
    }
  return layout;
}

/** For each site, when the player's first shot at it may be expected, as a share of the board. */
function lateness(chart: Chart, pastGames: readonly PastGame[]): Sums {
  const crossings = new Float64Array(chart.cells);
  for (const { cells } of chart.sites) for (const cell of cells) add(crossings, cell, 1);
  const busiest = largest(crossings);
  const late = Float64Array.from(chart.sites, ({ cells }) => {
    const exposure = total(cells.map((cell) => at(crossings, cell))) / cells.length / busiest;
    return GUESS_WEIGHT * GUESS_SPREAD * (1 - exposure);
  });

  let weights = GUESS_WEIGHT;
  pastGames
    .filter(({ rules, shots }) => shots.length && sameBoard(rules.board, chart.rules.board))
    .reverse()
    .forEach(({ shots }, age) => {
      // A cell that was never fired at would have had its turn some time in what was left.
      const times = new Float64Array(chart.cells).fill(
        Math.min(1, (shots.length / chart.cells) * 0.7 + 0.3),
      );
      for (const [time, cell] of [...shots.entries()].reverse())
        times[cell] = Math.min(1, time / chart.cells);
      for (const { cells, index } of chart.sites)
        add(late, index, weightByAge(age) * Math.min(...cells.map((cell) => at(times, cell))));
      weights += weightByAge(age);
    });
  return withMirrors(
    chart,
    late.map((sum) => sum / weights),
    MIRROR_GAMES / (MIRROR_GAMES + weights),
  );
}

/** A few games say little about one site, and more about it and its mirror images together. */
function withMirrors({ rules, sites }: Chart, late: Sums, share: number): Sums {
  const { rows, cols } = rules.board;
  const familyOf = ({ squadron, top, left, bottom, right }: Site): string => {
    const spans = [
      [Math.min(top, rows - 1 - bottom), bottom - top],
      [Math.min(left, cols - 1 - right), right - left],
    ];
    return [squadron, ...(rows === cols ? spans.sort() : spans)].join();
  };
  const families = new Map<string, number[]>();
  for (const site of sites)
    families.set(familyOf(site), [...(families.get(familyOf(site)) ?? []), site.index]);
  for (const family of families.values()) {
    const mean = sumAt(late, family) / family.length;
    for (const index of family) add(late, index, share * (mean - at(late, index)));
  }
  return late;
}
