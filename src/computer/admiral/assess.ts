import type { Cell } from '../../rules/board.ts';
import type { Random } from '../../rules/random.ts';
import { highest, type ShooterView } from '../shooter-view.ts';
import { at, total, type Sums } from '../vector.ts';
import { bestShot } from './admiral.ts';
import { chartOf } from './chart.ts';
import { deepChances, deepScores, jointGuesses } from './deep-water.ts';
import { echoesIn, ringChances } from './echoes.ts';
import { possibilities, weightByCell } from './endgame.ts';
import { chancesByCell, posteriorOf, type Posterior } from './posterior.ts';
import { salvoScores } from './salvo.ts';
import { scoresOf } from './score.ts';
import { survey, uniformPrior } from './survey.ts';

/** Up to this many layouts are counted one by one, which makes the chances exact. */
const COUNTABLE = 2000;
/** How far the Admiral's own choice is put ahead of the cell with the top plain score, where they differ. */
const LEAD = 1.04;

export interface Assessment {
  /** The chance that a shot at each cell does damage. */
  readonly chances: Sums;
  /** How good a shot at each cell is, beside those of the same salvo that are taken already. */
  readonly scoresAfter: (taken: readonly Cell[]) => Sums;
}

/** What the Admiral makes of a position, assuming nothing about whoever hid the fleet. */
export function assess(view: ShooterView, random: Random): Assessment {
  const { rules, count } = view;
  if (rules.refire) {
    const guesses = jointGuesses(view);
    return {
      chances: deepChances(view, guesses),
      scoresAfter: () => deepScores(view, guesses),
    };
  }
  const chart = chartOf(rules);
  const echoes = echoesIn(view);
  if (rules.torpedoes?.hydrophone && chart.squadrons.every(({ size }) => size === 1)) {
    const chances = ringChances(echoes, rules.fleet.length - echoes.waters.wrecks.length, random);
    return { chances, scoresAfter: () => chances };
  }
  const posterior = posteriorOf(survey(chart, echoes.waters, uniformPrior(chart)), random);
  return {
    chances: chancesIn(posterior),
    scoresAfter: (taken) =>
      count > 1 ? salvoScores(posterior, taken) : singleScores(posterior, random),
  };
}

function chancesIn(posterior: Posterior): Sums {
  const { chart, waters } = posterior;
  const layouts = possibilities(posterior, COUNTABLE);
  if (!layouts) return chancesByCell(posterior, chart.sites).map((chance) => Math.min(1, chance));
  const all = total(layouts.map(({ weight }) => weight));
  return weightByCell(layouts, chart.cells).map((weight, cell) =>
    waters.marks[cell] === 'unknown' ? weight / all : 0,
  );
}

function singleScores(posterior: Posterior, random: Random): Sums {
  const scores = scoresOf(posterior);
  const { byCell } = scores;
  const [choice, top] = [bestShot(scores, random), highest([...byCell.keys()], byCell)];
  // Its mirror images are as good as the choice itself.
  const lead = (score: number): number =>
    Math.abs(score - at(byCell, choice)) < 1e-9 ? LEAD * at(byCell, top) : score;
  return byCell.map(lead);
}
