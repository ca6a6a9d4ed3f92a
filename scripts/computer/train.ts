// Trains the network that ranks the Admiral's best cells in Classic, by policy gradient, and the critic
// that takes the luck out of its games. The seed is fixed, so a run reproduces the committed weights.
import { writeFileSync } from 'node:fs';
import { chartOf } from '../../src/computer/admiral/chart.ts';
import { FEATURES } from '../../src/computer/admiral/features.ts';
import type { Network } from '../../src/computer/admiral/network.ts';
import { posteriorOf } from '../../src/computer/admiral/posterior.ts';
import { scoresOf } from '../../src/computer/admiral/score.ts';
import { shortlist, type Candidate } from '../../src/computer/admiral/shortlist.ts';
import { survey, uniformPrior } from '../../src/computer/admiral/survey.ts';
import type { ShooterView } from '../../src/computer/shooter-view.ts';
import { nth, total } from '../../src/computer/vector.ts';
import type { Cell } from '../../src/rules/board.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { Learner } from './learner.ts';
import { CRITIC_INPUTS, missesLeft, traceLuck } from './luck.ts';
import { sinkFleet } from './range.ts';

const GAMES = 150_000;
const GAMES_A_STEP = 40;
const GAMES_A_REPORT = 10_000;
/** The critic learns alone at first: until it has, the policy would only be pushed about by noise. */
const WARM_UP = 3_000;
const RATE = 0.007;
/** How much of a shot's surprise is laid at the door of the shot before it. */
const HINDSIGHT = 0.97;
/** Shots that it may give up to keep trying other cells. Without this it stops exploring, and so learning. */
const CURIOSITY = 0.012;

const random = seededRandom([1917]);
const chart = chartOf(CLASSIC);
const prior = uniformPrior(chart);
const policy = new Learner(FEATURES, 16, random);
const critic = new Learner(CRITIC_INPUTS, 24, random);

interface Decision {
  readonly candidates: readonly Candidate[];
  readonly odds: readonly number[];
  readonly taken: number;
}

/** Plays one game and learns from it. Returns its shots, less its luck. */
function practise(teachPolicy: boolean, curiosity: number): number {
  const decisions: Decision[] = [];
  const shoot = ({ waters }: ShooterView): Cell[] => {
    const scores = scoresOf(posteriorOf(survey(chart, waters, prior), random));
    const candidates = shortlist(scores, policy, random);
    const top = Math.max(...candidates.map(({ merit }) => merit));
    const weights = candidates.map(({ merit }) => Math.exp(merit - top));
    const sum = total(weights);
    const odds = weights.map((weight) => weight / sum);
    let draw = random();
    const taken = Math.max(
      0,
      odds.findIndex((chance) => (draw -= chance) < 0),
    );
    decisions.push({ candidates, odds, taken });
    return [candidates[taken]?.cell ?? waters.marks.indexOf('unknown')];
  };
  const layout = randomLayout(CLASSIC, random);
  const { shots } = sinkFleet(CLASSIC, layout, shoot, random);
  const steps = traceLuck(
    critic,
    layout,
    shots.map(({ cell }) => cell),
  );

  // From the last shot back: `regret` is how many more misses followed than the critic expected.
  let [after, regret, error] = [0, 0, 0];
  for (const [turn, { position, hit, misfortune }] of [...steps.entries()].reverse()) {
    const before = missesLeft(critic, position);
    const surprise = Number(!hit) + after - misfortune - before;
    regret = surprise + HINDSIGHT * regret;
    error = surprise + 0.5 * error;
    after = before;
    critic.push(position, error);

    const { candidates = [], odds = [], taken } = decisions[turn] ?? {};
    const entropy = -total(odds.map((chance) => chance && chance * Math.log(chance)));
    candidates.forEach(({ features }, index) => {
      const chance = nth(odds, index);
      const lead = Number(index === taken) - chance;
      if (teachPolicy && Math.abs(lead) > 0.003)
        policy.push(features, -regret * lead - curiosity * chance * (Math.log(chance) + entropy));
    });
  }
  return shots.length - total(steps.map(({ misfortune }) => misfortune));
}

function save(path: string, { inputs, weights }: Network): void {
  const rounded = [...weights].map((weight) => Number(weight.toFixed(3)));
  writeFileSync(path, `${JSON.stringify({ inputs, weights: rounded })}\n`);
}

let results: number[] = [];
for (let game = 1; game <= GAMES; game++) {
  results.push(practise(game > WARM_UP, CURIOSITY * (1 - game / GAMES)));
  const rate = RATE * (1 - game / GAMES);
  critic.step(game > WARM_UP ? 0.0004 * (1 - game / GAMES) : 0.003 * (1.15 - game / WARM_UP));
  if (game % GAMES_A_STEP === 0) policy.step(rate);
  if (game % GAMES_A_REPORT) continue;
  console.log(`${game} of ${GAMES} games: ${(total(results) / results.length).toFixed(2)} shots`);
  results = [];
}
save('src/computer/admiral/weights.json', policy);
save('scripts/computer/critic.json', critic);
