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
  /** This placement's position in `PlacementIndex.placements`. */
  readonly id: number;
  /** The position in `PlacementIndex.groups` of the group that this placement belongs to. */
  readonly groupIndex: number;
}

/** Ships that differ only in name, such as the two three-cell ships. They share placements. */
export interface ShipGroup {
  /** The position of each of these ships in `rules.fleet`. */
  readonly shipIndexes: readonly number[];
  /** How many cells each ship has. */
  readonly size: number;
  readonly placements: readonly IndexedPlacement[];
}

export interface PlacementIndex {
  readonly rules: Rules;
  readonly cellCount: number;
  /** The groups of identical ships, the smallest ships first. */
  readonly groups: readonly ShipGroup[];
  /** The placements of all the groups. */
  readonly placements: readonly IndexedPlacement[];
}

let cache: { index: PlacementIndex; rules: Rules } | undefined;

/** Like `buildPlacementIndex`, but caches the latest index, since every shot of a game needs it. */
export function placementIndexOf(rules: Rules): PlacementIndex {
  if (cache?.rules === rules) return cache.index;
  const index =
    cache && canonicalJson(cache.rules) === canonicalJson(rules)
      ? cache.index
      : buildPlacementIndex(rules);
  cache = { index, rules };
  return index;
}

export function buildPlacementIndex(rules: Rules): PlacementIndex {
  const identicalShips = new Map<string, { ship: Ship; shipIndexes: number[] }>();
  rules.fleet.forEach((ship, shipIndex) => {
    const key = canonicalJson({ ...ship, name: undefined });
    identicalShips.set(key, {
      ship,
      shipIndexes: [...(identicalShips.get(key)?.shipIndexes ?? []), shipIndex],
    });
  });

  let nextId = 0;
  const groups = [...identicalShips.values()]
    .sort((a, b) => sizeOf(a.ship.shape) - sizeOf(b.ship.shape))
    .map(({ ship, shipIndexes }, groupIndex) => ({
      shipIndexes,
      size: sizeOf(ship.shape),
      placements: placementsOfShip(rules.board, ship).map(
        ({ placement, cells }): IndexedPlacement => {
          const { top, left, bottom, right } = boundingBox(ship, placement);
          return { placement, cells, top, left, bottom, right, groupIndex, id: nextId++ };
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

/** The placements of the ship at `shipIndex` in `rules.fleet`. */
export const placementsFor = (
  { groups }: PlacementIndex,
  shipIndex: number,
): readonly IndexedPlacement[] =>
  groups.find(({ shipIndexes }) => shipIndexes.includes(shipIndex))?.placements ?? [];

/** Finds the index's entry for one ship's placement, such as that of a sunk ship. */
export function findPlacement(
  index: PlacementIndex,
  shipIndex: number,
  { row, col, rotation }: Placement,
): IndexedPlacement | undefined {
  const sameCorner = placementsFor(index, shipIndex).filter(
    ({ top, left }) => top === row && left === col,
  );
  // When several rotations cover the same cells, the index lists only one of them. Rotations are in
  // quarter turns. A straight ship is the same after a half turn, and a one-cell ship after any.
  return (
    sameCorner.find(({ placement }) => placement.rotation === rotation) ??
    sameCorner.find(({ placement }) => placement.rotation === rotation % 2) ??
    sameCorner[0]
  );
}
