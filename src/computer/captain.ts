import { openCells } from '../game/waters.ts';
import type { Cell } from '../rules/board.ts';
import { shuffled } from '../rules/random.ts';
import { highest, oneByOne, type Shooter } from './shooter-view.ts';
import { guessesIn, scoresFrom, WEIGHT_PER_HIT } from './stale-waters.ts';
import { waysToLie, type Way } from './ways.ts';

/**
 * Fires where the ships still afloat fit in most ways, with ties broken at random. Each further shot
 * of a salvo counts only the ways that the earlier ones would not touch, which spreads it out.
 */
export const captain: Shooter = (view, random) => {
  const { rules, waters } = view;
  const cells = shuffled(openCells(rules, waters), random);
  if (rules.refire) {
    const scores = scoresFrom(view, guessesIn(view));
    return oneByOne(view, cells, (left) => highest(left, scores));
  }
  const allWays = waysToLie(rules, waters);
  let untouched = allWays;
  return oneByOne(view, cells, (left) => {
    const cell = bestCell(left, untouched.length ? untouched : allWays);
    untouched = untouched.filter(({ open }) => !open.includes(cell));
    return cell;
  });
};

function bestCell(cells: readonly Cell[], ways: readonly Way[]): Cell {
  const scores: number[] = [];
  const followsHit = new Set<Cell>();
  for (const { open, hits } of ways)
    for (const cell of open) {
      scores[cell] = (scores[cell] ?? 0) + WEIGHT_PER_HIT ** hits;
      if (hits) followsHit.add(cell);
    }
  // A wounded ship comes first, however much open water there is.
  const urgent = cells.filter((cell) => followsHit.has(cell));
  return highest(urgent.length ? urgent : cells, scores);
}
