import { afterTurn, initialView } from '../../../scripts/computer/simulation.ts';
import { Opponent } from '../../../src/computer/opponent.ts';
import { cellName } from '../../../src/rules/notation.ts';
import { seededRandom } from '../../../src/rules/random.ts';
import { cellOf } from './scripted-game.ts';

export const SEEDS = [...Array(60).keys()];

export const afterShot = (view, cell, result) =>
  afterTurn(view, { cells: [cell] }, { results: [result] });

/** The view after some shots: `B7` missed, `B7!` hit, and `['B7', ship, placement]` sank a ship. */
export const viewAfter = (rules, ...shots) =>
  shots.reduce((view, shot) => {
    const [name, ship, placement] = typeof shot === 'string' ? [shot] : shot;
    const result = {
      hit: name.endsWith('!') || !!placement,
      sunk: placement ? [{ ship, placement }] : [],
    };
    return afterShot(view, cellOf(name.replace('!', ''), rules), result);
  }, initialView(rules));

/** The names of all the cells that a level chooses, over all the seeds. */
export function choices(level, view, seeds = SEEDS, pastGames = []) {
  const opponent = new Opponent(level, pastGames);
  const cells = seeds.flatMap((seed) => opponent.shoot(view, seededRandom([seed])));
  return [...new Set(cells)].sort((a, b) => a - b).map((cell) => cellName(view.rules.board, cell));
}
