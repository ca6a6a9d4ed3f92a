// What each use of a weapon is worth to the Admiral, counted in shells: a use worth 3 does as much to
// end the game as three of the best shell on offer. docs/computer.md describes the method.
import { chargesOf, legalUses, reachOf, type Attack } from '../../game/weapon-uses.ts';
import type { Cell } from '../../rules/board.ts';
import { reportOf, type Weapon, type WeaponUse } from '../../rules/weapons.ts';
import type { IndexedPlacement } from '../placement-index.ts';
import { at, largest, nth } from '../vector.ts';
import { probabilitiesByCell, type Posterior } from './posterior.ts';
import { firstHitValue, WOUNDED_VALUE } from './scores.ts';

// These numbers gave the shortest simulated games.
/** A ship that a count finds takes one more shell to hit, and this many for each cell in the area. */
const SHELLS_PER_COUNTED_CELL = 0.1;
/** The score of a weapon that stops at a hit is multiplied by this. */
const FIRST_HIT_BONUS = 1.12;
/**
 * The least worth for which a charge is spent. The price is lower while no more charges can be held,
 * since misses then earn nothing.
 */
const PRICE = { saving: 1.5, full: 1.1 };

export interface ValuedUse {
  readonly use: WeaponUse;
  readonly worth: number;
}

interface Prospect {
  readonly score: number;
  /** The expected number of ships that are reached for the first time. */
  readonly shipsFound: number;
}

export interface WeaponAdvice {
  /** The worth of any use. */
  readonly worthOf: (use: WeaponUse) => number;
  readonly best: ValuedUse;
  /** The least worth for which the Admiral spends a charge now. */
  readonly price: number;
  /** Whether no more charges can be held. */
  readonly isFull: boolean;
}

/** Nothing, if no weapon can be used now. */
export function adviseOnWeapons(attack: Attack, posterior: Posterior): WeaponAdvice | undefined {
  const uses = legalUses(attack);
  if (uses.length === 0) return undefined;
  const prospectOf = prospector(posterior);
  const bestShell = largest(
    Float64Array.from(attack.waters.marks, (mark, cell) =>
      mark === 'unknown' ? prospectOf([cell], 'every-cell').score : 0,
    ),
  );
  const worthOf = (use: WeaponUse): number => {
    const reach = reachOf(attack, use);
    const reports = reportOf(use);
    const { score, shipsFound } = prospectOf(reach, reports);
    const shells = bestShell && score / bestShell;
    if (reports === 'count')
      return shells - shipsFound * (1 + reach.length * SHELLS_PER_COUNTED_CELL);
    return reports === 'first-hit' ? FIRST_HIT_BONUS * shells : shells;
  };
  const isFull = chargesOf(attack).held === attack.rules.weapons?.maxCharges;
  return {
    worthOf,
    best: uses
      .map((use) => ({ use, worth: worthOf(use) }))
      .reduce((best, other) => (other.worth > best.worth ? other : best)),
    price: isFull ? PRICE.full : PRICE.saving,
    isFull,
  };
}

/** The use that the Admiral would make in place of a shell, if any. */
export const advisedUse = (advice: WeaponAdvice | undefined): WeaponUse | undefined =>
  advice && advice.best.worth >= advice.price ? advice.best.use : undefined;

/** Scores a list of cells as scores.ts does one cell. Each placement can be found only once. */
function prospector(
  posterior: Posterior,
): (cells: readonly Cell[], reports: Weapon['reports']) => Prospect {
  const { groups, index, probabilities } = posterior;
  const chances = probabilitiesByCell(posterior, index.placements);
  const woundedChances = probabilitiesByCell(
    posterior,
    groups.flatMap(({ woundedPlacements }) => woundedPlacements),
  );
  const unhitByCell = Array.from({ length: index.cellCount }, (): IndexedPlacement[] => []);
  for (const { unhitPlacements } of groups)
    for (const placement of unhitPlacements)
      for (const cell of placement.cells) unhitByCell[cell]?.push(placement);
  const values = groups.map(({ size }) => firstHitValue(groups, size));

  // By placement id, the number of the last call that found it. A set for each call is too slow on a large board.
  const foundIn = new Uint32Array(index.placements.length);
  let call = 0;

  return (cells, reports) => {
    call++;
    let [score, shipsFound] = [0, 0];
    // The probability that a weapon which stops at a hit gets as far as the cell.
    let stillRunning = 1;
    for (const cell of cells) {
      let firstHits = 0;
      for (const { id, groupIndex } of unhitByCell[cell] ?? []) {
        if (foundIn[id] === call) continue;
        foundIn[id] = call;
        firstHits += at(probabilities, id) * nth(values, groupIndex);
        shipsFound += at(probabilities, id);
      }
      const woundedHits = reports === 'count' ? 0 : WOUNDED_VALUE * at(woundedChances, cell);
      score += stillRunning * (firstHits + woundedHits);
      if (reports === 'first-hit') stillRunning *= Math.max(0, 1 - at(chances, cell));
    }
    return { score, shipsFound };
  };
}
