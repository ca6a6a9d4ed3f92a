// Lists and numbers every placement that a fleet's ships can have on the empty board, so that a weight
// or a probability for each can be kept in a vector.
import { canonicalJson } from '../game/canonical-json.ts';
import { cellCount } from '../rules/board.ts';
import { placementsOfShip, type Rules, type Ship } from '../rules/rules.ts';
import { extentOf, sizeOf, type PossiblePlacement, type Placement } from '../rules/shape.ts';

/** The first and last row and column that a ship covers. */
export interface BoundingBox {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface IndexedPlacement extends PossiblePlacement, BoundingBox {
  /** Where it is in `PlacementIndex.placements`. */
  readonly id: number;
  /** Where its ships' group is in `PlacementIndex.groups`. */
  readonly group: number;
}

/** Ships that differ only in name, such as Classic's Cruiser and Submarine. They share placements. */
export interface ShipGroup {
  /** Their numbers in the fleet. */
  readonly ships: readonly number[];
  /** How many cells each has. */
  readonly size: number;
  readonly placements: readonly IndexedPlacement[];
}

export interface PlacementIndex {
  readonly rules: Rules;
  readonly cellCount: number;
  /** The smallest ships come first. */
  readonly groups: readonly ShipGroup[];
  /** The placements of all the groups. */
  readonly placements: readonly IndexedPlacement[];
}

let cached: { index: PlacementIndex; rules: Rules } | undefined;

/** Like `buildPlacementIndex`, but caches the latest index, since every shot of a game needs it. */
export function placementIndexOf(rules: Rules): PlacementIndex {
  if (cached?.rules === rules) return cached.index;
  const index =
    cached && canonicalJson(cached.rules) === canonicalJson(rules)
      ? cached.index
      : buildPlacementIndex(rules);
  cached = { index, rules };
  return index;
}

export function buildPlacementIndex(rules: Rules): PlacementIndex {
  const identicalShips = new Map<string, { ship: Ship; ships: number[] }>();
  rules.fleet.forEach((ship, number) => {
    const key = canonicalJson({ ...ship, name: undefined });
    identicalShips.set(key, { ship, ships: [...(identicalShips.get(key)?.ships ?? []), number] });
  });

  let nextId = 0;
  const groups = [...identicalShips.values()]
    .sort((a, b) => sizeOf(a.ship.shape) - sizeOf(b.ship.shape))
    .map(({ ship, ships }, group) => ({
      ships,
      size: sizeOf(ship.shape),
      placements: placementsOfShip(rules.board, ship).map(
        ({ placement, cells }): IndexedPlacement => {
          const { top, left, bottom, right } = boundingBox(ship, placement);
          return { placement, cells, top, left, bottom, right, group, id: nextId++ };
        },
      ),
    }));
  const placements = groups.flatMap((group) => group.placements);
  return { rules, cellCount: cellCount(rules.board), groups, placements };
}

export function boundingBox({ shape }: Ship, { row, col, rotation }: Placement): BoundingBox {
  const { rows, cols } = extentOf(shape, rotation);
  return { top: row, left: col, bottom: row + rows - 1, right: col + cols - 1 };
}

/** The placements of one ship, given by its number in the fleet. */
export const placementsFor = (
  { groups }: PlacementIndex,
  ship: number,
): readonly IndexedPlacement[] =>
  groups.find(({ ships }) => ships.includes(ship))?.placements ?? [];

/** Finds a ship's placement, such as a wreck's, in the index. */
export function findPlacement(
  index: PlacementIndex,
  ship: number,
  { row, col, rotation }: Placement,
): IndexedPlacement | undefined {
  const sameCorner = placementsFor(index, ship).filter(
    ({ top, left }) => top === row && left === col,
  );
  // Rotations that look the same are indexed once: a straight ship's half turn, or any turn of one cell.
  return (
    sameCorner.find(({ placement }) => placement.rotation === rotation) ??
    sameCorner.find(({ placement }) => placement.rotation === rotation % 2) ??
    sameCorner[0]
  );
}
