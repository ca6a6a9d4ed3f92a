import { openCells } from '../../game/waters.ts';
import { sameBoard, type Cell } from '../../rules/board.ts';
import { shuffled, type Random } from '../../rules/random.ts';
import { captain } from '../captain.ts';
import { highest, oneByOne, type ShooterView } from '../shooter-view.ts';
import { at } from '../vector.ts';
import { chartOf, type Chart } from './chart.ts';
import { deepScores, jointGuesses } from './deep-water.ts';
import { playOut, possibilities } from './endgame.ts';
import type { Habits } from './habits.ts';
import type { Network } from './network.ts';
import { chancesByCell, posteriorOf, type Posterior } from './posterior.ts';
import { applyQuota } from './quota.ts';
import { likeliestRepeat } from './repeats.ts';
import { spreadShots } from './salvo.ts';
import { scoresOf, type Scores } from './score.ts';
import { bestCells, followUps, shortlist } from './shortlist.ts';
import { survey, uniformPrior } from './survey.ts';
import trained from './weights.json' with { type: 'json' };

const NETWORK: Network = { inputs: trained.inputs, weights: Float64Array.from(trained.weights) };

/** For this many shots the choice among good cells is partly left to chance, so that openings differ. */
const OPENING = 2;
const ENDGAME_LAYOUTS = 60;
/** An earlier fleet is fired at once it is this likely, which is more than most cells of a hunt offer. */
const WORTH_TRYING = 0.15;

const MOST_UNEVEN = 1.6;

/** The board and fleet that the network was trained on, whatever the rule set is called. */
const isClassic = ({ rules, squadrons }: Chart): boolean =>
  rules.touching &&
  sameBoard(rules.board, { rows: 10, cols: 10 }) &&
  squadrons.map(({ size, ships }) => `${ships.length}×${size}`).join() === '1×2,2×3,1×4,1×5';

/** The network has only ever seen ships that were as likely at one site as at another. */
function isEven({ prospects, weights }: Posterior): boolean {
  let [sites, sum, squares] = [0, 0, 0];
  for (const { index } of prospects.find(({ afloat }) => afloat)?.unfound ?? []) {
    sites++;
    sum += at(weights, index);
    squares += at(weights, index) ** 2;
  }
  return sites * squares <= MOST_UNEVEN * sum ** 2;
}

/** See docs/computer.md. */
export function admiral(view: ShooterView, random: Random, habits?: Habits): Cell[] {
  const { rules, waters, count } = view;
  const open = (): Cell[] => shuffled(openCells(rules, waters), random);
  if (rules.refire) {
    const scores = deepScores(view, jointGuesses(view, habits));
    return oneByOne(view, open(), (cells) => highest(cells, scores));
  }

  const chart = chartOf(rules);
  const surveyed = survey(chart, waters, habits?.prior ?? uniformPrior(chart));
  const forced = followUps(surveyed);
  if (forced.length === 1 && count === 1) return forced;

  if (habits?.quota) applyQuota(surveyed, habits.quota);
  const posterior = posteriorOf(surveyed, random);
  // Sampling can miss every explanation of a tangle of hits.
  if (!Number.isFinite(posterior.evidence)) return captain(view, random);

  const repeat = habits?.repeats.length ? likeliestRepeat(posterior, habits) : undefined;
  if (repeat && repeat.chance > WORTH_TRYING) {
    const scores = chancesByCell(posterior, chart.sites).map(
      (chance) => chance * (1 - repeat.chance),
    );
    for (const cell of repeat.afloat.flatMap(({ cells }) => cells))
      scores[cell] = (scores[cell] ?? 0) + repeat.chance;
    return oneByOne(view, open(), (cells) => highest(cells, scores));
  }
  if (count > 1) return spreadShots(view, posterior, open());
  const opening = view.shots.length < OPENING && forced.length === 0;
  return [bestShot(scoresOf(posterior), random, opening)];
}

export function bestShot(scores: Scores, random: Random, opening = false): Cell {
  const { posterior } = scores;
  const whim = (): number => (opening ? random() : 0);
  const ranked =
    isClassic(posterior.chart) && isEven(posterior)
      ? shortlist(scores, NETWORK, random)
      : bestCells(scores, random).map((cell, rank) => ({ cell, merit: -rank / 8 }));
  const cells = ranked
    .map(({ cell, merit }) => ({ cell, merit: merit + whim() }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ cell }) => cell);

  const [best = posterior.waters.marks.indexOf('unknown')] = cells;
  const layouts = cells.length > 1 && possibilities(posterior, ENDGAME_LAYOUTS);
  return layouts ? playOut(posterior, layouts, cells) : best;
}
