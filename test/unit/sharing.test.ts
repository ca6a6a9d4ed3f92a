import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '../../src/game/game.ts';
import { makeShareCode, mayShare, parseShareCode } from '../../src/review/sharing.ts';
import { timelineOf } from '../../src/review/timeline.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { cases } from './support/cases.ts';
import { anyRules, playedGame, ScriptedGame } from './support/scripted-game.ts';

const unpack = (code) => String(inflateSync(Buffer.from(code.slice(1, -1), 'base64url')));
const pack = (text) => `1${deflateSync(text).toString('base64url')}z`;
const { game } = playedGame(CLASSIC, 1);

test('a link gives back the same game, secret moves included, and holds no id, salt or hash', async () => {
  await fc.assert(
    fc.asyncProperty(anyRules, fc.nat(), async (rules, seed) => {
      const played = playedGame(rules, seed, 'Officer').game;
      const code = (await makeShareCode({ game: played, side: 1 })).value;
      const opened = (await parseShareCode(code)).value;
      expect(opened.side).toBe(1);
      expect(timelineOf(opened.game)).toEqual(timelineOf(played));
      expect(unpack(code)).not.toMatch(/[0-9a-f]{16}/);
    }),
    cases(30),
  );
});

test('a resigned game is shared, even with a shot unanswered; an unfinished one is not', async () => {
  const scripted = new ScriptedGame().shootEach(['A1', 'A2']);
  scripted.add(scripted.fireEntry(1, 'J9'));
  expect(mayShare(scripted.game)).toBe(false);
  expect(mayShare(scripted.add(scripted.ending(1, 7)).game)).toBe(false);
  expect((await makeShareCode({ game: scripted.game, side: 1 })).error).toBe('not-shareable');
  const code = (await makeShareCode({ game: scripted.add(scripted.ending(0)).game, side: 0 }))
    .value;
  const opened = (await parseShareCode(code)).value;
  expect(outcomeOf(opened.game)).toEqual({ by: 'resignation', winner: 0 });
});

test('a link that is cut, edited, too long or newer is refused as such', async () => {
  const code = (await makeShareCode({ game, side: 0 })).value;
  const edited = (edit) => {
    const payload = JSON.parse(unpack(code));
    edit(payload);
    return pack(JSON.stringify(payload));
  };
  expect(code.length).toBeLessThan(1200);
  for (const [bad, error] of [
    ['', 'damaged'],
    [code.slice(0, -20), 'damaged'],
    [`2${code.slice(1)}`, 'newer'],
    [pack(' '.repeat(2_000_000) + unpack(code)), 'damaged'],
    [edited((payload) => payload.turns.splice(-10)), 'damaged'],
    [edited((payload) => (payload.layouts[0][0] = payload.layouts[0][1])), 'damaged'],
    [
      edited((payload) => (payload.turns.find(([, , , [{ hit }]]) => !hit)[3][0].hit = true)),
      'contradicted',
    ],
    [edited((payload) => (payload.turns[0][2] = 'N')), 'contradicted'],
  ])
    expect((await parseShareCode(bad)).error).toBe(error);
});
