import type { Random } from '../../rules/random.ts';
import type { Outlook } from '../outlook.ts';
import { total, type Sums } from '../sums.ts';
import { chartOf } from './chart.ts';
import { deepChances, deepScores, jointGuesses } from './deep-water.ts';
import { possibilities, weightByCell } from './endgame.ts';
import { chancesByCell, posteriorOf } from './posterior.ts';
import { scoresOf } from './score.ts';
import { survey, uniformPrior } from './survey.ts';

/** Up to this many layouts are counted one by one, which makes the chances exact. */
const COUNTABLE = 2000;

export interface Assessment {
  /** The chance that a shot at each cell does damage. */
  readonly chances: Sums;
  /** How good that shot is, which also depends on what it would rule out. */
  readonly scores: Sums;
}

/** What the Admiral makes of a position, assuming nothing about whoever hid the fleet. */
export function assess(outlook: Outlook, random: Random): Assessment {
  const { rules, waters } = outlook;
  if (rules.refire) {
    const guesses = jointGuesses(outlook);
    return { chances: deepChances(outlook, guesses), scores: deepScores(outlook, guesses) };
  }
  const chart = chartOf(rules);
  const posterior = posteriorOf(survey(chart, waters, uniformPrior(chart)), random);
  const layouts = possibilities(posterior, COUNTABLE);
  const all = total(layouts?.map(({ weight }) => weight) ?? []);
  const chances = layouts
    ? weightByCell(layouts, chart.cells).map((weight, cell) =>
        waters.marks[cell] === 'unknown' ? weight / all : 0,
      )
    : chancesByCell(posterior, chart.sites).map((chance) => Math.min(1, chance));
  return { chances, scores: scoresOf(posterior).byCell.slice() };
}
