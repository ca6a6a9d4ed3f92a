import { canonicalJson } from '../../game/canonical-json.ts';
import { cellCount } from '../../rules/board.ts';
import { placementsOfShip, type Rules, type Ship } from '../../rules/rules.ts';
import { extentOf, sizeOf, type PossiblePlacement, type Placement } from '../../rules/shape.ts';

/** The first and last row and column that a ship covers. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A berth, numbered among all those of the chart. */
export interface Site extends PossiblePlacement, Box {
  readonly index: number;
  readonly squadron: number;
}

/** Ships that are alike until they sink, and so share their sites. */
export interface Squadron {
  readonly ships: readonly number[];
  readonly size: number;
  readonly sites: readonly Site[];
}

/** Every site open to a fleet on the empty board. */
export interface Chart {
  readonly rules: Rules;
  readonly cells: number;
  /** The smallest ships come first. */
  readonly squadrons: readonly Squadron[];
  readonly sites: readonly Site[];
}

let latest: { chart: Chart; rules: Rules } | undefined;

/** The chart is kept, since every shot of a game asks for the same one. */
export function chartOf(rules: Rules): Chart {
  if (latest?.rules === rules) return latest.chart;
  const chart =
    latest && canonicalJson(latest.rules) === canonicalJson(rules)
      ? latest.chart
      : drawChart(rules);
  latest = { chart, rules };
  return chart;
}

export function drawChart(rules: Rules): Chart {
  const kinds = new Map<string, { ship: Ship; ships: number[] }>();
  rules.fleet.forEach((ship, number) => {
    const kind = canonicalJson({ ...ship, name: undefined });
    kinds.set(kind, { ship, ships: [...(kinds.get(kind)?.ships ?? []), number] });
  });

  let index = 0;
  const squadrons = [...kinds.values()]
    .sort((a, b) => sizeOf(a.ship.shape) - sizeOf(b.ship.shape))
    .map(({ ship, ships }, squadron) => ({
      ships,
      size: sizeOf(ship.shape),
      sites: placementsOfShip(rules.board, ship).map(({ placement, cells }): Site => {
        const { top, left, bottom, right } = boxOf(ship, placement);
        return { placement, cells, top, left, bottom, right, squadron, index: index++ };
      }),
    }));
  const sites = squadrons.flatMap((squadron) => squadron.sites);
  return { rules, cells: cellCount(rules.board), squadrons, sites };
}

export function boxOf({ shape }: Ship, { row, col, rotation }: Placement): Box {
  const { rows, cols } = extentOf(shape, rotation);
  return { top: row, left: col, bottom: row + rows - 1, right: col + cols - 1 };
}

export const sitesOf = ({ squadrons }: Chart, ship: number): readonly Site[] =>
  squadrons.find(({ ships }) => ships.includes(ship))?.sites ?? [];

/** The site of a ship that lies in a known place. */
export function siteOf(chart: Chart, ship: number, placement: Placement): Site | undefined {
  const { row, col, rotation } = placement;
  const here = sitesOf(chart, ship).filter(({ top, left }) => top === row && left === col);
  // A half turn of a plain ship has no site of its own.
  return (
    here.find((site) => site.placement.rotation === rotation) ??
    here.find((site) => site.placement.rotation === rotation % 2) ??
    here[0]
  );
}
