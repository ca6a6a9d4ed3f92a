import type { Game } from '../../game/game.ts';
import { otherSide, type Side } from '../../game/record.ts';
import type { Moment } from '../../review/timeline.ts';
import type { Chart, Point, Series } from '../parts/line-chart.ts';
import { subject, type Viewpoint } from '../wording/battle.ts';
import { counted } from '../wording/words.ts';

/** Each side's hits as the game went on. */
export function raceChart(game: Game, moments: readonly Moment[], viewer: Viewpoint): Chart {
  const sides = game.header.rules.torpedoes ? [viewer.side] : [viewer.side, otherSide(viewer.side)];
  const pointsOf = (side: Side): Point[] => {
    let hits = 0;
    return [
      [0, 0],
      ...moments.map(({ shot, damaged }, index): Point => [
        index + 1,
        (hits += Number(damaged && shot.side === side)),
      ]),
    ];
  };
  const series = sides.map((side, index): Series => ({
    name: subject(game, side, viewer),
    look: index ? 'dashed' : 'bold',
    points: pointsOf(side),
  }));
  const hitsAt = (step: number): number[] => series.map(({ points }) => points[step]?.[1] ?? 0);
  const shotsOf = (side: Side): number => moments.filter(({ shot }) => shot.side === side).length;
  return {
    xLabel: 'shot of the game',
    series,
    summary: sides
      .map(
        (side, index) =>
          `${subject(game, side, viewer)} made ${counted(hitsAt(moments.length)[index] ?? 0, 'hit')} in ${counted(shotsOf(side), 'shot')}.`,
      )
      .join(' '),
    table: [
      ['Hits after', ...series.map(({ name }) => name)],
      ...moments.flatMap(({ damaged }, index) =>
        damaged ? [[`Shot ${index + 1}`, ...hitsAt(index + 1)]] : [],
      ),
    ],
  };
}
