import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit } from '../../src/fleet/audit.ts';
import { makeReport } from '../../src/fleet/fleet.ts';
import { canonicalJson } from '../../src/game/canonical-json.ts';
import { replay } from '../../src/game/reduce.ts';
import { CLASSIC } from '../../src/rules/rule-sets.ts';
import { cases } from './support/cases.ts';
import {
  across,
  anyRules,
  fleetOf,
  playedTable,
  ROWS,
  ROWS_CELLS,
  Table,
} from './support/table.ts';

const VERIFIED = { kind: 'verified' };
const contradicted = (fault, round) => ({ kind: 'contradicted', fault, round });

test('an honest game passes, on any rules', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const { game } = playedTable(rules, seed);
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
      const { header, entries } = playedTable(rules, seed);
      const index = position % entries.length;
      const { type, side } = entries[index];
      const replayed = replay(header, entries.with(index, TAMPER[type](entries[index])));
      if (!replayed.ok) return;
      expect(audit(replayed.game, side).kind).toBe('contradicted');
      caught.add(type);
    }),
    cases(200),
  );
  expect([...caught].sort()).toEqual(['commit', 'end', 'fire', 'report']);
});

test('a false miss is found at its turn, and the honest side is cleared', () => {
  const table = new Table().volley(['B1', 'B2']);
  table.shoot('J10');
  table.add(table.fireEntry(0, 'A1'));
  table.add({ ...makeReport(table.fleets[1]), results: [{ hit: false, sunk: [] }] });
  table.add(table.ending(1, 10)).add(table.ending(0));
  expect(audit(table.game, 1)).toEqual(contradicted('answer', 3));
  expect(audit(table.game, 0)).toEqual(VERIFIED);
});

test('a revealed fleet that differs from its commitment fails', () => {
  const table = new Table();
  const secret = { ...table.secrets[1], layout: ROWS.with(4, across('J1')) };
  table.add({ ...table.ending(1, 0), secret });
  expect(audit(table.game, 1)).toEqual(contradicted('commitment', 0));
});

test.each([
  ['overlaps itself', ROWS.with(4, across('A1'))],
  ['leaves the board', ROWS.with(0, across('A7'))],
  ['lacks a ship', ROWS.slice(0, 4)],
])('a committed fleet that %s fails', (_, layout) => {
  const table = new Table({ layouts: [ROWS, layout] });
  expect(audit(table.add(table.ending(1, 0)).game, 1)).toEqual(contradicted('layout', 0));
});

test('a fleet that is kept back is not revealed', () => {
  const table = new Table().volley(ROWS_CELLS);
  expect(audit(table.game, 1)).toEqual({ kind: 'not-revealed' });
  table.add({ ...table.ending(1), secret: null });
  expect(audit(table.game, 1)).toEqual({ kind: 'not-revealed' });
});

test('the hashed bytes are those that docs/formats.md gives', () => {
  const sha = (text) => createHash('sha256').update(text).digest('hex');
  const rules = { ...CLASSIC, fleet: fleetOf(2) };
  const table = new Table({ rules, layouts: [[across('B3')], [across('A1')]] });
  const [id, salt] = [table.header.id, '1'.repeat(64)];
  expect(table.entries[0].hash).toBe(
    sha(
      `["battleship/1/commit","${id}",{"board":{"cols":10,"rows":10},"firing":"single",` +
        `"fleet":[{"name":"Ship 0","shape":["##"]}],"name":"Classic","touching":true},0,` +
        `{"layout":[{"col":2,"rotation":0,"row":1}],"salt":"${salt}"}]`,
    ),
  );
  const trail = sha(`["battleship/1/trail","${id}"]`);
  const seal = sha(`["battleship/1/seal","${salt}","${trail}",[16],"hold"]`);
  expect(table.add(table.fireEntry(0, 'B7')).game.turns[0].seal).toBe(seal);
  expect(table.fleets[0].trail).toBe(
    sha(`["battleship/1/trail","${trail}",{"cells":[16],"seal":"${seal}","side":0,"type":"fire"}]`),
  );
  expect(canonicalJson({ b: undefined, a: 'é"' })).toBe('{"a":"é\\""}');
});
