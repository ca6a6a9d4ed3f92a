import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Bot } from '../../scripts/computer/protocol.ts';
import { afterTurn, initialView } from '../../scripts/computer/simulation.ts';
import { LEVELS } from '../../src/computer/levels.ts';
import { takeFire, undamagedShips } from '../../src/fleet/ship-state.ts';
import { resolveTargets, weaponRefusalOf } from '../../src/game/weapon-uses.ts';
import { hasOnlyLegalPlacements } from '../../src/rules/layout.ts';
import { boardOfMap } from '../../src/rules/maps.ts';
import { cellName } from '../../src/rules/notation.ts';
import { ARSENAL } from '../../src/rules/rule-sets.ts';
import { across, cellOf, down } from './support/scripted-game.ts';

const FLEET = 'A1-A5 C3-F3 H2-H4 E7-G7 J9-J10';

function cellsOf(ship) {
  const [from, to] = ship.split('-').map((name) => [name.charCodeAt(0), Number(name.slice(1))]);
  const length = to[0] - from[0] + to[1] - from[1] + 1;
  return Array.from({ length }, (_, step) =>
    from[0] === to[0]
      ? String.fromCharCode(from[0]) + (from[1] + step)
      : String.fromCharCode(from[0] + step) + from[1],
  );
}

/** Acts as the referee for one game, and returns the bot's shots. */
function referee(bot, seed, fleet = FLEET) {
  bot.handleLine(`game ${seed}`);
  const shots = [];
  for (let afloat = 5; afloat;) {
    const shot = bot.handleLine('fire');
    shots.push(shot);
    const ship = fleet.split(' ').find((ship) => cellsOf(ship).includes(shot));
    const sunk = ship && cellsOf(ship).every((cell) => shots.includes(cell));
    afloat -= sunk ? 1 : 0;
    bot.handleLine(sunk ? `sunk ${ship}` : ship ? 'hit' : 'miss');
  }
  bot.handleLine(`their-fleet ${fleet}`);
  return shots;
}

test.each(LEVELS)(
  'the %s places a legal fleet and sinks one, the same way for the same seed',
  (level) => {
    const bot = new Bot(level);
    const fleet = bot.handleLine('place');
    expect(fleet.split(' ').map((ship) => cellsOf(ship).length)).toEqual([5, 4, 3, 3, 2]);
    const shots = referee(bot, 17, fleet);
    expect(new Set(shots).size).toBe(shots.length);
    expect(referee(new Bot(level), 17, fleet)).toEqual(shots);
    expect(referee(new Bot(level), 18, fleet)).not.toEqual(shots);
  },
);

test.each(LEVELS)(
  'the %s plays Arsenal among the referee’s islands, and then Classic as before',
  (level) => {
    const rules = { ...ARSENAL, board: boardOfMap('atoll') };
    const name = (cell) => cellName(rules.board, cell);
    const bot = new Bot(level);
    bot.handleLine(`rules arsenal ${rules.board.islands.map(name).join(' ')}`);
    const used = new Set();
    for (let seed = 0; seed < 12; seed++) {
      bot.handleLine(`game ${seed}`);
      const ships = bot.handleLine('place').split(' ');
      const layout = ships.map((ship) => {
        const [from, to] = ship.split('-');
        return from[0] === to[0] ? across(from) : down(from);
      });
      expect(hasOnlyLegalPlacements(rules, layout)).toBe(true);
      let [view, states] = [initialView(rules), undamagedShips(layout)];
      while (view.enemyWaters.wrecks.length < 5) {
        const [word, cell, heading] = bot.handleLine('fire').split(' ');
        const use = cell && { weapon: word, cell: cellOf(cell), ...(heading && { heading }) };
        if (use) expect(weaponRefusalOf(view, use)).toBeUndefined();
        if (use) used.add(word);
        const aim = resolveTargets(view, [use || cellOf(word)]);
        const [after, answer] = takeFire(rules, states, aim);
        [view, states] = [afterTurn(view, aim, answer), after];
        if (answer.count !== undefined) bot.handleLine(`count ${answer.count}`);
        for (const { hit, sunk } of answer.results)
          bot.handleLine(sunk[0] ? `sunk ${ships[sunk[0].ship]}` : hit ? 'hit' : 'miss');
      }
    }
    expect(used.size).toBeGreaterThan(1);
    bot.handleLine('rules classic');
    expect(referee(bot, 17)).toEqual(referee(new Bot(level), 17));
  },
);

test('it learns between games, and forgets for a new opponent', () => {
  const bot = new Bot('Admiral');
  const first = referee(bot, 1);
  referee(bot, 2);
  expect(referee(bot, 3)).toHaveLength(17);
  bot.handleLine('opponent');
  expect(referee(bot, 1)).toEqual(first);
});

test.each([
  [['dance'], '"dance" is not a word'],
  [['game x'], 'takes a whole number'],
  [['rules chess'], 'takes "classic", or "arsenal"'],
  [['fire', 'count 1'], 'cannot be the answer'],
  [['hit'], 'no shot is waiting'],
  [['fire', 'fire'], 'has had no answer'],
  [['fire', 'sunk A1-B2'], '"A1-B2" is not a ship'],
  [['fire', 'sunk A1-A9'], 'no ship of length 9'],
  [['fire', 'sunk A1-A3'], 'cannot have sunk'],
  [['their-shots A1 K1'], '"K1" is not a cell'],
  [['their-fleet A1-A5 A1-A4 H2-H4 E7-G7 J9-J10'], 'not a legal fleet'],
])('%j is refused with the reason', (lines, reason) => {
  const bot = new Bot('Officer');
  expect(() => lines.forEach((line) => bot.handleLine(line))).toThrow(reason);
});

test('the command prints its answers and nothing else, and ends with its input', () => {
  const run = (level, input) =>
    spawnSync(`npm run -s bot -- --level ${level}`, { shell: true, input, encoding: 'utf8' });
  const played = run('captain', 'opponent\r\ngame 1\r\n\r\nfire\r\nmiss\r\nplace\r\n');
  expect(played.stdout).toMatch(/^[EF][56]\n(\w+-\w+ ){4}\w+-\w+\n$/);
  expect(played.status).toBe(0);
  expect(run('pirate', '')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no level "pirate"'),
  });
});
