// Reviews each level's games, and gives its mean accuracy and luck.
import { firedTurnOf } from '../../src/computer/fired-turn.ts';
import { gradeShots, type Grade } from '../../src/computer/grading.ts';
import { LEVELS, type Level } from '../../src/computer/levels.ts';
import { Opponent } from '../../src/computer/opponent.ts';
import type { ShooterView } from '../../src/computer/shooter-view.ts';
import { total } from '../../src/computer/vector.ts';
import { cellResultsOf } from '../../src/game/shot.ts';
import { randomLayout } from '../../src/rules/random-layout.ts';
import { seededRandom, type Random } from '../../src/rules/random.ts';
import { ARSENAL } from '../../src/rules/rule-sets.ts';
import type { Target } from '../../src/rules/weapons.ts';
import { sinkFleet } from './simulation.ts';
import { meanAndError } from './trials.ts';

const GAMES = 400;

function reviewGame(level: Level, random: Random): { accuracy: number; luck: number } {
  const grades: Grade[] = [];
  const shoot = (view: ShooterView): Target[] => {
    const targets = new Opponent(level).shoot(view, random);
    grades.push(...gradeShots(firedTurnOf(view, targets), random));
    return targets;
  };
  const { shots } = sinkFleet(ARSENAL, randomLayout(ARSENAL, random), shoot, random);
  const hits = shots.flatMap(cellResultsOf).filter(({ hit }) => hit).length;
  return {
    accuracy: (100 * total(grades.map(({ quality }) => quality))) / grades.length,
    luck: hits - total(grades.map(({ chance }) => chance)),
  };
}

for (const [seed, level] of LEVELS.entries()) {
  const random = seededRandom([seed]);
  const games = Array.from({ length: GAMES }, () => reviewGame(level, random));
  const accuracy = meanAndError(games.map((game) => game.accuracy));
  const luck = meanAndError(games.map((game) => game.luck));
  console.log(`${level.padEnd(8)} accuracy ${accuracy}%, luck ${luck} hits`);
}
