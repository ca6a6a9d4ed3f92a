import fc from 'fast-check';
import { chooseFleetMove } from '../../../src/computer/fleet-moves.ts';
import { Opponent } from '../../../src/computer/opponent.ts';
import { shooterViewOf } from '../../../src/computer/shooter-view.ts';
import { commitTo } from '../../../src/fleet/commitment.ts';
import {
  applyTurn,
  initialFleet,
  makeFire,
  makeReport,
  moveFleet,
} from '../../../src/fleet/fleet.ts';
import { attackerViewOf, newGame, outcomeOf } from '../../../src/game/game.ts';
import { recordFormatOf } from '../../../src/game/record.ts';
import { reduce } from '../../../src/game/reduce.ts';
import { resolveTargets } from '../../../src/game/weapon-uses.ts';
import { cellAt } from '../../../src/rules/board.ts';
import { packFleet, QUICK_SEARCH } from '../../../src/rules/fit.ts';
import { HEADINGS } from '../../../src/rules/fleet-move.ts';
import { parseCoordinate } from '../../../src/rules/notation.ts';
import { randomLayout } from '../../../src/rules/random-layout.ts';
import { seededRandom } from '../../../src/rules/random.ts';
import { CLASSIC, RULE_SETS, TORPEDO_DRILL, TORPEDO_HUNT } from '../../../src/rules/rule-sets.ts';
import { FIRING, rulesOfSide } from '../../../src/rules/rules.ts';
import { straight } from '../../../src/rules/shape.ts';
import { validateRules } from '../../../src/rules/validate.ts';
import { WEAPON_IDS } from '../../../src/rules/weapons.ts';
import './cases.ts';

export const across = (name) => ({ ...parseCoordinate(name).value, rotation: 0 });
export const down = (name) => ({ ...parseCoordinate(name).value, rotation: 1 });
export const cellOf = (name, rules = CLASSIC) => cellAt(rules.board, parseCoordinate(name).value);
export const fleetOf = (...lengths) =>
  lengths.map((length, index) => ({ name: `Ship ${index}`, shape: straight(length) }));

/** The Classic fleet at the left of rows A, C, E, G and I. */
export const ROWS = ['A1', 'C1', 'E1', 'G1', 'I1'].map(across);
export const ROWS_CELLS = 'A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2'.split(' ');
export const ROWS_WATER = [...'BDFHJ'].flatMap((row) =>
  [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((col) => row + col),
);

/** Quarters at B2, D3 and F4, and at I5 for the Submarine, which is submerged along I2 to I5 and at H4. */
export const DEEP_FLEET = [...['B2', 'D2', 'F2'].map(across), { ...across('H2'), submerged: true }];

export const makeHeader = (rules = CLASSIC, starter = 0) => ({
  format: recordFormatOf(rules),
  id: '0123456789abcdef'.repeat(2),
  rules,
  names: ['Ann', 'Ben'],
  starter,
});

const anyCustomRules = fc.record({
  name: fc.constant('Any'),
  board: fc.record({
    rows: fc.integer({ min: 1, max: 12 }),
    cols: fc.integer({ min: 1, max: 12 }),
  }),
  fleet: fc
    .array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 6 })
    .map((lengths) => fleetOf(...lengths)),
  touching: fc.boolean(),
  firing: fc.constantFrom(...FIRING),
});

const side = fc.integer({ min: 1, max: 14 });
const anyRuleSet = fc
  .tuple(fc.constantFrom(...RULE_SETS, TORPEDO_DRILL, TORPEDO_HUNT), side, side)
  .map(([rules, rows, cols]) => ({ ...rules, board: { rows, cols } }));

const withAnyIslands = (rules) =>
  fc
    .uniqueArray(fc.nat(rules.board.rows * rules.board.cols - 1), { minLength: 1, maxLength: 12 })
    .map((cells) => ({
      ...rules,
      board: { ...rules.board, islands: cells.sort((a, b) => a - b) },
    }));

const isPlayable = (rules) => packFleet(rules, QUICK_SEARCH).ok && validateRules(rules).ok;
const anyOpenSeaRules = fc.oneof(anyCustomRules, anyRuleSet);

export const anyArmedRules = fc
  .tuple(
    fc.oneof(anyCustomRules, anyCustomRules.chain(withAnyIslands)),
    fc.record(
      {
        kinds: fc.subarray(WEAPON_IDS, { minLength: 1 }),
        missesPerCharge: fc.integer({ min: 1, max: 5 }),
        maxCharges: fc.integer({ min: 1, max: 3 }),
      },
      { noNullPrototype: true },
    ),
  )
  .map(([rules, weapons]) => ({ ...rules, firing: 'single', weapons }))
  .filter(isPlayable);

export const anyRules = fc
  .oneof(
    { arbitrary: anyOpenSeaRules, weight: 3 },
    anyOpenSeaRules.chain(withAnyIslands),
    anyArmedRules,
  )
  .filter(isPlayable);

/** A game in which the test writes the entries of both sides, straight into the reducer. */
export class ScriptedGame {
  entries = [];
  #fleetMove = 'hold';

  constructor({ rules = CLASSIC, layouts = [ROWS, ROWS], starter = 0, commit = true } = {}) {
    this.header = makeHeader(rules, starter);
    this.game = newGame(this.header);
    this.secrets = layouts.map((layout, side) => ({ layout, salt: String(side + 1).repeat(64) }));
    this.fleets = this.secrets.map((secret, side) => initialFleet(this.header, side, secret));
    if (commit) for (const side of [0, 1]) this.add(this.commitment(side));
  }

  commitment(side) {
    return commitTo(this.header, side, this.secrets[side]);
  }

  fireEntry(side, ...names) {
    const targets = names.map((name) =>
      typeof name === 'string' ? cellOf(name, this.header.rules) : name,
    );
    return makeFire(
      this.fleets[side],
      resolveTargets(attackerViewOf(this.game, side), targets),
      this.#fleetMove,
    );
  }

  /** Gives the order that goes with the next shot. */
  fleetMove(fleetMove) {
    this.#fleetMove = fleetMove;
    return this;
  }

  ending(side, resignedAt = null) {
    return { type: 'end', side, secret: this.secrets[side], resignedAt };
  }

  refusalOf(entry) {
    return reduce(this.game, entry).error;
  }

  add(entry) {
    const next = reduce(this.game, entry);
    if (!next.ok) throw new Error(`Refused: ${next.error}`);
    this.game = next.value;
    this.entries.push(entry);
    if (entry.type === 'fire' || entry.type === 'report')
      this.fleets = this.fleets.map((fleet) => applyTurn(fleet, entry));
    return this;
  }

  /** Whoever is due fires, and is answered truthfully. Returns the results. */
  shoot(...names) {
    const { shooter } = this.game;
    this.add(this.fireEntry(shooter, ...names)).add(makeReport(this.fleets[1 - shooter]));
    this.#fleetMove = 'hold';
    return this.game.turnEntries.at(-1).results;
  }

  /** Side 0 fires at each cell, while side 1 fires into the open water of `ROWS`. */
  shootEach(names) {
    for (const name of names) {
      if (this.game.shooter === 1) this.shoot(ROWS_WATER[this.game.round - 1]);
      this.shoot(name);
    }
    return this;
  }

  reveal() {
    return this.add(this.ending(0)).add(this.ending(1));
  }
}

export function computerChoice(game, seed, headings = [], level = 'Captain') {
  const random = seededRandom([seed, game.turnEntries.length]);
  const targets = new Opponent(level).shoot(shooterViewOf(game), random);
  return { targets, fleetMove: chooseFleetMove(game, headings, random) };
}

export const computerShots = (game, seed, level) => computerChoice(game, seed, [], level).targets;

/** A whole game with the computer on both sides. */
export function playedGame(rules, seed, level = 'Captain') {
  const random = seededRandom([seed]);
  const layouts = [0, 1].map((side) => randomLayout(rulesOfSide(rules, side), random));
  const scripted = new ScriptedGame({ rules, layouts, starter: rules.torpedoes ? 0 : seed & 1 });
  while (!outcomeOf(scripted.game)) {
    if (scripted.game.round > 10 * rules.board.rows * rules.board.cols)
      throw new Error('No end in sight');
    const fleet = scripted.fleets[scripted.game.shooter];
    const headings = HEADINGS.filter((heading) => moveFleet(fleet, heading).ok);
    const { targets, fleetMove } = computerChoice(scripted.game, seed, headings, level);
    scripted.fleetMove(fleetMove).shoot(...targets);
  }
  return scripted.reveal();
}
