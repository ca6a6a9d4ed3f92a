import { BitOutputStream } from '@thi.ng/bitstream';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { digest } from '../../src/fleet/digest.ts';
import { outcomeOf } from '../../src/game/game.ts';
import { makeEnvelope } from '../../src/links/envelope.ts';
import { RULES } from '../../src/links/rules-field.ts';
import { makeShareCode, mayShare, parseShareCode } from '../../src/review/sharing.ts';
import { timelineOf } from '../../src/review/timeline.ts';
import { boardOfMap, MAP_IDS } from '../../src/rules/maps.ts';
import {
  ARSENAL,
  CLASSIC,
  RULE_SETS,
  TORPEDO_DRILL,
  TORPEDO_HUNT,
} from '../../src/rules/rule-sets.ts';
import { parseLinkRoute, parseRoute } from '../../src/ui/routes.ts';
import { cases } from './support/cases.ts';
import { damagedForms } from './support/damage.ts';
import { longGameVersion1, packVersion1 } from './support/long-game.ts';
import { anyRules, cellOf, playedGame, ROWS_CELLS, ScriptedGame } from './support/scripted-game.ts';

const { game } = playedGame(CLASSIC, 1);
const code = makeShareCode({ game, side: 0 }).value;
const oldCode = (rounds, edit = () => {}) => {
  const payload = longGameVersion1(rounds);
  edit(payload);
  return packVersion1(JSON.stringify(payload));
};

test('a link gives back the same game, secret moves included', async () => {
  await fc.assert(
    fc.asyncProperty(anyRules, fc.nat(), async (rules, seed) => {
      const played = playedGame(rules, seed, 'Officer').game;
      const opened = (await parseShareCode(makeShareCode({ game: played, side: 1 }).value)).value;
      expect([opened.side, opened.game.header.names]).toEqual([1, played.header.names]);
      expect(timelineOf(opened.game)).toEqual(timelineOf(played));
    }),
    cases(30),
  );
});

test('the longest Classic game, between names of 12 letters, takes at most 310 characters', () => {
  const ships = ROWS_CELLS.map((name) => cellOf(name));
  const cells = [...[...Array(100).keys()].filter((cell) => !ships.includes(cell)), ...ships];
  const scripted = new ScriptedGame();
  for (let shot = 0; shot < 199; shot++) scripted.shoot(cells[shot >> 1]);
  const longest = makeShareCode({ game: scripted.reveal().game, side: 0 }, [
    'Alexandrinas',
    'Bartholomews',
  ]);
  expect(`#/shared/${longest.value}`.length).toBeLessThanOrEqual(310);
});

test('the bytes of a link do not change, nor do the rule sets that it names by number', () => {
  const maps = MAP_IDS.map((id) => ({ ...ARSENAL, board: boardOfMap(id) }));
  const codes = [TORPEDO_DRILL, TORPEDO_HUNT, ...maps, ...RULE_SETS].map((rules) => {
    const bits = new BitOutputStream();
    RULES.write(bits, rules);
    return [makeEnvelope('shared', bits.bytes()), digest('test', rules).slice(0, 6)].join(' ');
  });
  expect(codes.slice(0, 14)).toMatchInlineSnapshot(`
    [
      "2AAAEmUogzHvtpMIz b2df8a",
      "2AAAEnUogyoE7M30z 4ceb3e",
      "2AAADoUqAGDkH-wz f271c4",
      "2AAADoUqEMm__Swz 5d4e1b",
      "2AAADoUqI68fCagz efc1fa",
      "2AAADoUqM8wgr2Qz 4bc092",
      "2AAADoUqQ3GDYHAz f23c6a",
      "2AAADgUoA9RuJHAz 790afc",
      "2AAADhMYAAxVdNAz ca6999",
      "2AAADiUoAyutAOAz 4f82de",
      "2AAADjUoAHe___Qz a72026",
      "2AAADkUoAasfCOQz ddfea7",
      "2AAADoUqAGDkH-wz f271c4",
      "2AAAGlUpgqoZk55zWPQz 4f408f",
    ]
  `);
});

test('a resigned game is shared, even with a shot unanswered; an unfinished one is not', async () => {
  const scripted = new ScriptedGame().shootEach(['A1', 'A2']);
  scripted.add(scripted.fireEntry(1, 'J9'));
  expect(mayShare(scripted.game)).toBe(false);
  expect(mayShare(scripted.add(scripted.ending(1, 7)).game)).toBe(false);
  expect(makeShareCode({ game: scripted.game, side: 1 }).error).toBe('not-shareable');
  const shared = makeShareCode({ game: scripted.add(scripted.ending(0)).game, side: 0 }).value;
  const opened = (await parseShareCode(shared)).value;
  expect(outcomeOf(opened.game)).toEqual({ by: 'resignation', winner: 0 });
});

test('a link with any character changed, or cut anywhere, is refused as damaged or gives the same game', async () => {
  const whole = await parseShareCode(code);
  for (const damaged of damagedForms(code)) {
    const opened = await parseShareCode(damaged);
    if (opened.ok) expect(opened).toEqual(whole);
    else expect(['damaged', 'cut-short']).toContain(opened.error);
  }
});

test('a link that is cut, edited, too long or newer is refused as such', async () => {
  for (const [bad, error] of [
    [code.slice(0, -20), 'cut-short'],
    [code.toLowerCase(), 'damaged'],
    [code + 'A'.repeat(500_000), 'too-long'],
    [makeEnvelope('shared', Uint8Array.of(1, 2, 3), 3), 'newer'],
    [makeEnvelope('shared', Uint8Array.of(1, 2, 3)), 'damaged'],
    [oldCode(5).slice(0, -20), 'damaged'],
    [packVersion1(' '.repeat(2_000_000) + JSON.stringify(longGameVersion1(5))), 'damaged'],
    [oldCode(5, (payload) => payload.turns.splice(-2)), 'damaged'],
    [
      oldCode(5, (payload) => (payload.layouts[0] = Array(4).fill(payload.layouts[0][0]))),
      'damaged',
    ],
    [oldCode(5, (payload) => (payload.turns[0][2] = 'N')), 'damaged'],
    [oldCode(5, (payload) => (payload.turns[0][3][0].hit = true)), 'contradicted'],
  ])
    expect((await parseShareCode(bad)).error).toBe(error);
});

test.each([
  ['this version', code],
  ['the first release', oldCode(5)],
])('a link of %s opens after what chat apps and mail do to it', async (_, sent) => {
  const link = `https://example.org/game/#/shared/${sent}`;
  const wrapped = (breaker) => link.match(/.{1,29}/g).join(breaker);
  const whole = await parseShareCode(sent);
  for (const text of [
    ...['\r\n', '\n> > ', ' ', '%20', '%0D%0A', '=\r\n', '\u200b', '\u00ad', '\n&gt; '].map(
      wrapped,
    ),
    `Look (${link}).`,
    `${link} amazing game`,
    `[${link.slice(0, 50)}…](${link})`,
    `https://safe.example/?url=${encodeURIComponent(link)}&data=05`,
    link.replaceAll('_', '\\_'),
  ])
    expect(await parseShareCode(parseLinkRoute(text).code), text).toEqual(whole);
  expect(parseRoute(new URL(link.replace(/.{20}$/, ' $&')).hash).code).toBe(sent);
});

test('a game of 5,000 turns can be shared and read back with progress, and a longer one cannot', async () => {
  // Progress is reported only for slow work, so each reading of the clock is a little later.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 0.1));
  onTestFinished(() => clock.mockRestore());
  const reports = [];
  const { game: long } = (await parseShareCode(oldCode(5000), (part) => reports.push(part))).value;
  const opened = (await parseShareCode(makeShareCode({ game: long, side: 0 }).value)).value;
  expect([opened.game.shots.length, reports.length > 0]).toEqual([10_000, true]);
  const longer = { ...long, turnEntries: [...long.turnEntries, long.turnEntries[0]] };
  expect(makeShareCode({ game: longer, side: 0 }).error).toBe('too-many-turns');
});
