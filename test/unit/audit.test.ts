import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../../src/fleet/audit.ts';
import { makeReport } from '../../src/fleet/fleet.ts';
import { canonicalJson } from '../../src/game/canonical-json.ts';
import { replay } from '../../src/game/replay.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { cases } from './support/cases.ts';
import {
  across,
  anyRules,
  fleetOf,
  playedGame,
  ROWS,
  ROWS_CELLS,
  ScriptedGame,
} from './support/scripted-game.ts';

const VERIFIED = { kind: 'verified' };
const contradicted = (fault, round) => ({ kind: 'contradicted', fault, round });

test('an honest game passes, on any rules', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const { game } = playedGame(rules, seed);
      expect([audit(game, 0), audit(game, 1)]).toEqual([VERIFIED, VERIFIED]);
    }),
  );
});

const flip = (hex) => (hex[0] === '0' ? '1' : '0') + hex.slice(1);
const TAMPER = {
  commit: (entry) => ({ ...entry, hash: flip(entry.hash) }),
  fire: (entry) => ({ ...entry, seal: flip(entry.seal) }),
  report: (entry) => ({
    ...entry,
    results: entry.results.with(0, { hit: !entry.results[0].hit, sunk: [] }),
  }),
  end: (entry) => ({ ...entry, secret: { ...entry.secret, salt: flip(entry.secret.salt) } }),
};

test('a game with any one entry tampered with fails, on any rules', () => {
  const caught = new Set();
  fc.assert(
    fc.property(anyRules, fc.nat(), fc.nat(), (rules, seed, position) => {
      const { header, entries } = playedGame(rules, seed);
      const index = position % entries.length;
      const { type, side } = entries[index];
      const replayed = replay(header, entries.with(index, TAMPER[type](entries[index])));
      if (!replayed.ok) return;
      expect(audit(replayed.value, side).kind).toBe('contradicted');
      caught.add(type);
    }),
    cases(200),
  );
  expect([...caught].sort()).toEqual(['commit', 'end', 'fire', 'report']);
});

test('a false miss is found at its turn, and the honest side is cleared', () => {
  const scripted = new ScriptedGame().shootEach(['B1', 'B2']);
  scripted.shoot('J10');
  scripted.add(scripted.fireEntry(0, 'A1'));
  scripted.add({ ...makeReport(scripted.fleets[1]), results: [{ hit: false, sunk: [] }] });
  scripted.add(scripted.ending(1, 10)).add(scripted.ending(0));
  expect(audit(scripted.game, 1)).toEqual(contradicted('answer', 3));
  expect(audit(scripted.game, 0)).toEqual(VERIFIED);
});

test('a revealed fleet that differs from its commitment fails', () => {
  const scripted = new ScriptedGame();
  const secret = { ...scripted.secrets[1], layout: ROWS.with(4, across('J1')) };
  scripted.add({ ...scripted.ending(1, 0), secret });
  expect(audit(scripted.game, 1)).toEqual(contradicted('commitment', 0));
});

test.each([
  ['overlaps itself', ROWS.with(4, across('A1'))],
  ['leaves the board', ROWS.with(0, across('A7'))],
  ['lacks a ship', ROWS.slice(0, 4)],
])('a committed fleet that %s fails', (_, layout) => {
  const scripted = new ScriptedGame({ layouts: [ROWS, layout] });
  expect(audit(scripted.add(scripted.ending(1, 0)).game, 1)).toEqual(contradicted('layout', 0));
});

test('a fleet that is withheld is reported as not revealed', () => {
  const scripted = new ScriptedGame().shootEach(ROWS_CELLS);
  expect(audit(scripted.game, 1)).toEqual({ kind: 'not-revealed' });
  scripted.add({ ...scripted.ending(1), secret: null });
  expect(audit(scripted.game, 1)).toEqual({ kind: 'not-revealed' });
});

test('the hashed bytes are those that docs/formats.md gives', () => {
  const sha = (text) => createHash('sha256').update(text).digest('hex');
  const rules = { ...CLASSIC, fleet: fleetOf(2) };
  const scripted = new ScriptedGame({ rules, layouts: [[across('B3')], [across('A1')]] });
  const [id, salt] = [scripted.header.id, '1'.repeat(64)];
  expect(scripted.entries[0].hash).toBe(
    sha(
      `["battleship/1/commit","${id}",{"board":{"cols":10,"rows":10},"firing":"single",` +
        `"fleet":[{"name":"Ship 0","shape":["##"]}],"name":"Classic","touching":true},0,` +
        `{"layout":[{"col":2,"rotation":0,"row":1}],"salt":"${salt}"}]`,
    ),
  );
  const trail = sha(`["battleship/1/trail","${id}"]`);
  const seal = sha(`["battleship/1/seal","${salt}","${trail}",[16],"hold"]`);
  expect(scripted.add(scripted.fireEntry(0, 'B7')).game.turnEntries[0].seal).toBe(seal);
  expect(scripted.fleets[0].trail).toBe(
    sha(`["battleship/1/trail","${trail}",{"cells":[16],"seal":"${seal}","side":0,"type":"fire"}]`),
  );
  expect(canonicalJson({ b: undefined, a: 'é"' })).toBe('{"a":"é\\""}');
});
