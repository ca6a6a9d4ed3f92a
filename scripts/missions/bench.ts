// Plays every mission and each kind of Daily at each level, prints the rates, and fails on a missed target.
// Names on the command line choose missions, chapters or kinds, and a number sets the tries.
import { LEVELS, type Level } from '../../src/computer/levels.ts';
import { total } from '../../src/computer/vector.ts';
import { statsOf } from '../../src/game/side-stats.ts';
import { CHAPTERS, MISSIONS, type CampaignMission } from '../../src/missions/campaign.ts';
import { DAILY_KINDS, dealDaily, dailyKindOn } from '../../src/missions/daily.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { meanAndError } from '../computer/trials.ts';
import { playDeal, playMission, starsEarned } from './play.ts';

const words = process.argv.slice(2);
const TRIES = Number(words.find(Number) ?? 200);
const names = words.filter((word) => !Number(word));
const isChosen = (...ids: string[]): boolean =>
  !names.length || ids.some((id) => names.includes(id));

interface Rates {
  readonly completed: number;
  readonly threeStars: number;
  readonly meanStars: number;
}

const mean = (values: readonly number[]): number => total(values) / values.length;
const percent = (share: number): string => `${Math.round(100 * share)}%`.padStart(4);
const eachTry = <T>(play: (number: number) => T): T[] =>
  Array.from({ length: TRIES }, (_, number) => play(number));
const byLevel = <T>(valueOf: (level: Level) => T): Record<Level, T> =>
  Object.fromEntries(LEVELS.map((level) => [level, valueOf(level)])) as Record<Level, T>;

function printRow(name: string, cellOf: (level: Level) => string, note = ''): void {
  console.log(
    `${name.padEnd(17)}${LEVELS.map((level) => cellOf(level).padEnd(19)).join('')}${note}`,
  );
  if (note.includes('MISSED')) process.exitCode = 1;
}

function ratesOf(mission: CampaignMission, level: Level): Rates {
  const stars = eachTry((number) => starsEarned(mission, playMission(mission, level, number)));
  return {
    completed: mean(stars.map((count) => Number(count > 0))),
    threeStars: mean(stars.map((count) => Number(count === 3))),
    meanStars: mean(stars),
  };
}

function missedTargets({ chapter }: CampaignMission, rates: Record<Level, Rates>): string {
  const { Cadet, Officer, Admiral } = rates;
  const isFirst = chapter === CHAPTERS[0].id;
  const targets = {
    'the Admiral completes 40%': Admiral.completed >= 0.4,
    'the Admiral has three stars in 20%': isFirst || Admiral.threeStars >= 0.2,
    'the Officer has three stars in at most 10%': isFirst || Officer.threeStars <= 0.1,
    'the Admiral is a star above the Cadet': Admiral.meanStars >= Cadet.meanStars + 1,
  };
  return Object.entries(targets)
    .flatMap(([target, isMet]) => (isMet ? [] : `MISSED: ${target}. `))
    .join('');
}

console.log(`Completed, three stars and mean stars in ${TRIES} tries`);
printRow('', String);
const results = MISSIONS.filter(({ id, chapter }) => isChosen(id, chapter)).map((mission) => {
  const rates = byLevel((level) => ratesOf(mission, level));
  const cellOf = (level: Level): string => {
    const { completed, threeStars, meanStars } = rates[level];
    return `${percent(completed)} ${percent(threeStars)} ${meanStars.toFixed(2)}`;
  };
  printRow(`${mission.number} ${mission.id}`, cellOf, missedTargets(mission, rates));
  return { chapter: mission.chapter, rates };
});

console.log('\nMean stars by chapter');
let before = byLevel(() => Infinity);
for (const { id } of CHAPTERS.filter((chapter) => isChosen(chapter.id))) {
  const inChapter = results.filter(({ chapter }) => chapter === id);
  const stars = byLevel((level) => mean(inChapter.map(({ rates }) => rates[level].meanStars)));
  // The Cadet earns next to no stars after the first chapter.
  const isHarder = LEVELS.slice(1).every((level) => stars[level] < before[level]);
  printRow(
    id,
    (level) => stars[level].toFixed(2),
    isHarder ? '' : 'MISSED: the chapters get harder.',
  );
  before = stars;
}

console.log('\nMean shots in a Daily, and how often they were at most par');
for (const firstDay of DAILY_KINDS.keys()) {
  const { id, par } = dailyKindOn(firstDay);
  const cellOf = (level: Level): string => {
    const shots = eachTry((week) => {
      const game = playDeal(dealDaily(firstDay + 7 * week), level, seededRandom([week]));
      return statsOf(game, 0).shots;
    });
    return `${meanAndError(shots)} ${percent(mean(shots.map((count) => Number(count <= par))))}`;
  };
  if (isChosen(id, 'daily')) printRow(`${id}, par ${par}`, cellOf);
}
