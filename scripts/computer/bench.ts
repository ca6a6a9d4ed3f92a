// Measures each level on each rule set, and the Admiral against players with habits.
import { parseArgs } from 'node:util';
import { LEVELS, type Level } from '../../src/computer/levels.ts';
import { arrayAt } from '../../src/computer/vector.ts';
import type { UnknownId } from '../../src/rules/ids.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { CUSTOM, RULE_SETS } from '../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../src/rules/ships.ts';
import type { Rules } from '../../src/rules/rules.ts';
import {
  meanAndError,
  playSeries,
  singleGameTrial,
  TRIALS,
  type ShotNotes,
  type Trial,
} from './trials.ts';

const USAGE =
  'Usage: npm run bench -- [--games N] [--seed N] [WORD...]\nRuns the rows that have every WORD in their name.';

interface Row {
  readonly name: string;
  readonly level: Level;
  readonly trial: Trial;
  readonly games: number;
}

const customRules = (
  name: string,
  side: number,
  lengths: number[],
  overrides: Partial<Rules> = {},
): Rules => ({
  ...CUSTOM,
  name: name as UnknownId,
  board: { rows: side, cols: side },
  fleet: lengths.map(shipOfLength),
  ...overrides,
});
const TWENTY_LENGTHS = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].flatMap((length) => [length, length]);
const LARGE_RULE_SETS = [
  customRules('26 × 26, 20 ships', 26, TWENTY_LENGTHS),
  customRules('26 × 26, volleys, no touching', 26, TWENTY_LENGTHS, {
    firing: 'salvo',
    touching: false,
  }),
];

const ROWS: Row[] = [
  ...[
    ...RULE_SETS.filter((rules) => rules !== CUSTOM),
    customRules('Custom 8 × 8', 8, [4, 3, 2, 2]),
    ...LARGE_RULE_SETS,
  ].flatMap((rules) =>
    LEVELS.map((level) => ({
      name: rules.name,
      level,
      trial: singleGameTrial(rules),
      games: LARGE_RULE_SETS.includes(rules) ? 6 : rules.weapons ? 2000 : 400,
    })),
  ),
  ...Object.entries(TRIALS).flatMap(([name, trial]) =>
    LEVELS.slice(2).map((level) => ({
      name,
      level,
      trial,
      games: level === 'Admiral' ? 2000 : 400,
    })),
  ),
];

/**
 * Plays a row's games, and returns its columns: games, mean shots, the median and p99 time per
 * shot, and each weapon's share of the charges spent.
 */
function measure({ name, level, trial }: Row, games: number, seed: number): string {
  const random = seededRandom([seed]);
  const notes: ShotNotes = { times: [], weapons: [] };
  const { times, weapons } = notes;
  const seriesCount = Math.max(2, Math.ceil(games / trial.seriesLength));
  const means = Array.from({ length: seriesCount }, (_, done) => {
    if (process.stderr.isTTY && done % Math.ceil(seriesCount / 100) === 0)
      process.stderr.write(
        `${name}, ${level}: ${Math.round((100 * done) / seriesCount)}%\u001b[K\r`,
      );
    return playSeries(trial, level, random, notes);
  });

  times.sort((a, b) => a - b);
  const timeQuantile = (fraction: number): string =>
    times.length ? arrayAt(times, Math.floor(fraction * times.length)).toFixed(2) : '';
  const shares = (trial.rules.weapons?.kinds ?? []).map((kind) => {
    const share = weapons.filter((weapon) => weapon === kind).length / weapons.length;
    return `  ${kind} ${(100 * share).toFixed(0)}%`;
  });
  return [
    String(seriesCount * trial.seriesLength),
    // The games of a series depend on each other, so the standard error is computed from whole series.
    meanAndError(means),
    timeQuantile(0.5),
    timeQuantile(0.99),
  ]
    .map((column, index) => column.padStart(index === 1 ? 16 : 9))
    .concat(shares)
    .join('');
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { games: { type: 'string' }, seed: { type: 'string', default: '1' } },
  });
  if (![values.games ?? '1', values.seed].every((text) => /^\d+$/.test(text)))
    throw new TypeError('The games and the seed must be whole numbers.');
  const rows = ROWS.filter(({ name, level }) =>
    positionals.every((word) => `${name} ${level}`.toLowerCase().includes(word.toLowerCase())),
  );
  if (rows.length === 0) throw new TypeError(`No row is called "${positionals.join(' ')}".`);

  console.log(`${' '.repeat(47)}    games      mean shots   median   p99 ms`);
  rows.forEach((row, index) => {
    const figures = measure(row, Number(values.games ?? row.games), Number(values.seed));
    const progress = `${index + 1}/${rows.length}`.padStart(5);
    console.log(`${progress}  ${row.name.padEnd(31)}${row.level.padEnd(9)}${figures}`);
  });
} catch (error) {
  if (!(error instanceof TypeError)) throw error;
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
}
