// Trains two networks on Classic games against random layouts:
//
// - the policy, which ranks the Admiral's shortlist, by REINFORCE with generalised advantage estimation;
// - the critic, which predicts the misses still to come (see luck.ts), by temporal-difference learning.
//
// The seed is fixed, so a run reproduces the committed weights.
import { writeFileSync } from 'node:fs';
import { findCandidates, uniformPrior } from '../../src/computer/admiral/candidates.ts';
import { FEATURE_COUNT } from '../../src/computer/admiral/features.ts';
import type { Network } from '../../src/computer/admiral/network.ts';
import { posteriorOf } from '../../src/computer/admiral/posterior.ts';
import { scoresOf } from '../../src/computer/admiral/scores.ts';
import { evaluateShortlist, type EvaluatedCell } from '../../src/computer/admiral/shortlist.ts';
import { placementIndexOf } from '../../src/computer/placement-index.ts';
import type { ShooterView } from '../../src/computer/shooter-view.ts';
import { arrayAt, total } from '../../src/computer/vector.ts';
import type { Cell } from '../../src/rules/board.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { CRITIC_INPUTS, luckOfShots, missesLeft } from './luck.ts';
import { sinkFleet } from './simulation.ts';
import { TrainableNetwork } from './trainable-network.ts';

const GAMES = 150_000;
const GAMES_PER_POLICY_STEP = 40;
const GAMES_PER_REPORT = 10_000;
/** At first only the critic is trained: until it is accurate, the policy's gradient is mostly noise. */
const WARM_UP_GAMES = 3_000;
const HIDDEN_UNITS = { policy: 16, critic: 24 };
const LEARNING_RATE = { policy: 0.007, critic: 0.0004, criticWarmUp: 0.003 };
/** Each network's λ: the fraction of a shot's prediction error that is passed to the shot before it. */
const LAMBDA = { policy: 0.97, critic: 0.5 };
/**
 * The reward, in shots, for entropy in the policy. Without it the policy stops exploring and
 * learning.
 */
const ENTROPY_BONUS = 0.012;
/** To save time, a cell whose logit has a smaller gradient than this is skipped. */
const MIN_GRADIENT = 0.003;

const random = seededRandom([1917]);
const index = placementIndexOf(CLASSIC);
const prior = uniformPrior(index);
const policy = new TrainableNetwork(FEATURE_COUNT, HIDDEN_UNITS.policy, random);
const critic = new TrainableNetwork(CRITIC_INPUTS, HIDDEN_UNITS.critic, random);

/** The policy's choice of one shot. */
interface Decision {
  readonly options: readonly EvaluatedCell[];
  readonly probabilities: readonly number[];
  /** Which of the options was drawn. */
  readonly chosen: number;
}

/** Draws one of the shortlisted cells, with the softmax of their logits as the probabilities. */
function decide({ enemyWaters }: ShooterView): Decision {
  const scores = scoresOf(posteriorOf(findCandidates(index, enemyWaters, prior), random));
  const options = evaluateShortlist(scores, policy, random);
  const maxLogit = Math.max(...options.map(({ logit }) => logit));
  const weights = options.map(({ logit }) => Math.exp(logit - maxLogit));
  const totalWeight = total(weights);
  const probabilities = weights.map((weight) => weight / totalWeight);
  let remaining = random();
  const drawn = probabilities.findIndex((probability) => (remaining -= probability) < 0);
  return { options, probabilities, chosen: Math.max(0, drawn) };
}

/** Makes the chosen cell less likely if more misses followed it than predicted, and likelier if fewer. */
function addPolicyGradient(
  { options, probabilities, chosen }: Decision,
  extraMisses: number,
  entropyBonus: number,
): void {
  const entropy = -total(probabilities.map((p) => p && p * Math.log(p)));
  options.forEach(({ features }, option) => {
    const p = arrayAt(probabilities, option);
    // The derivative of the chosen cell's log probability with respect to this cell's logit.
    const gradient = Number(option === chosen) - p;
    if (Math.abs(gradient) > MIN_GRADIENT)
      policy.addGradient(
        features,
        -extraMisses * gradient - entropyBonus * p * (Math.log(p) + entropy),
      );
  });
}

/** Plays one game and adds its gradients. Returns its number of shots, with luck subtracted. */
function playTrainingGame(trainsPolicy: boolean, entropyBonus: number): number {
  const decisions: Decision[] = [];
  const shoot = (view: ShooterView): Cell[] => {
    const decision = decide(view);
    decisions.push(decision);
    return [decision.options[decision.chosen]?.cell ?? view.enemyWaters.marks.indexOf('unknown')];
  };
  const layout = randomLayout(CLASSIC, random);
  const shots = sinkFleet(CLASSIC, layout, shoot, random).shots.map(({ cell }) => cell);
  const luck = luckOfShots(critic, layout, shots);

  // From the last shot backwards. Each error is how many more misses followed than the critic predicted.
  let predictedAfter = 0;
  let policyError = 0;
  let criticError = 0;
  for (const [shotIndex, { features, hit, badLuck }] of [...luck.entries()].reverse()) {
    const predictedBefore = missesLeft(critic, features);
    const shotError = Number(!hit) + predictedAfter - badLuck - predictedBefore;
    policyError = shotError + LAMBDA.policy * policyError;
    criticError = shotError + LAMBDA.critic * criticError;
    predictedAfter = predictedBefore;

    critic.addGradient(features, criticError);
    const decision = decisions[shotIndex];
    if (trainsPolicy && decision) addPolicyGradient(decision, policyError, entropyBonus);
  }
  return shots.length - total(luck.map(({ badLuck }) => badLuck));
}

function save(path: string, { inputs, weights }: Network): void {
  const rounded = [...weights].map((weight) => Number(weight.toFixed(3)));
  writeFileSync(path, `${JSON.stringify({ inputs, weights: rounded })}\n`);
}

let gameLengths: number[] = [];
for (let game = 1; game <= GAMES; game++) {
  const isWarmUp = game <= WARM_UP_GAMES;
  // The learning rates and the entropy bonus fall linearly to zero. The warm-up has its own rate, which
  // falls from 115% to 15%.
  const decay = 1 - game / GAMES;
  const warmUpDecay = 1.15 - game / WARM_UP_GAMES;
  gameLengths.push(playTrainingGame(!isWarmUp, ENTROPY_BONUS * decay));
  critic.step(isWarmUp ? LEARNING_RATE.criticWarmUp * warmUpDecay : LEARNING_RATE.critic * decay);
  if (game % GAMES_PER_POLICY_STEP === 0) policy.step(LEARNING_RATE.policy * decay);
  if (game % GAMES_PER_REPORT === 0) {
    const mean = total(gameLengths) / gameLengths.length;
    console.log(`${game} of ${GAMES} games: ${mean.toFixed(2)} shots`);
    gameLengths = [];
  }
}
save('src/computer/admiral/weights.json', policy);
save('scripts/computer/critic.json', critic);
