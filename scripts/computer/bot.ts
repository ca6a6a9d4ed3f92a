// Runs one of the game's levels behind the line protocol of docs/bot.md.
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { LEVELS, type Level } from '../../src/computer/levels.ts';
import { Bot, ProtocolError } from './protocol.ts';

const USAGE = `Usage: npm run -s bot -- [--level ${LEVELS.join('|').toLowerCase()}]`;

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function readLevel(): Level {
  try {
    const { values } = parseArgs({
      options: {
        level: { type: 'string', default: 'admiral' },
        help: { type: 'boolean', short: 'h' },
      },
    });
    if (values.help) {
      console.log(
        `${USAGE}\nPlays Classic or Arsenal over standard input and output. See docs/bot.md.`,
      );
      process.exit(0);
    }
    const level = LEVELS.find((name) => name.toLowerCase() === values.level.toLowerCase());
    return level ?? fail(`There is no level "${values.level}".\n${USAGE}`);
  } catch (error) {
    return fail(`${(error as Error).message}\n${USAGE}`);
  }
}

const bot = new Bot(readLevel());
let lineNumber = 0;
// The referee may close the pipe at any time, which is not an error.
process.stdout.on('error', () => process.exit(0));
createInterface({ input: process.stdin }).on('line', (line) => {
  lineNumber++;
  try {
    const answer = bot.handleLine(line);
    if (answer) process.stdout.write(`${answer}\n`);
  } catch (error) {
    if (!(error instanceof ProtocolError)) throw error;
    // Continuing would leave the referee waiting for an answer, or disagreeing with the bot
    // about the game.
    fail(`Line ${lineNumber}: ${error.message}.`);
  }
});
