import { total } from '../../../computer/vector.ts';
import { otherSide, type Side } from '../../../game/record.ts';
import type { StateAfterShot } from '../../../review/timeline.ts';
import { hasOneShooter, type Rules } from '../../../rules/rules.ts';
import { formatNumber, sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { sideMessageValues, type Perspective } from '../../text/perspective.ts';
import type { Chart, Point, Series } from '../line-chart.ts';

/**
 * The data for a chart of how many hits each side had made after each shot of the game. A shot's
 * `damage` is the number of cells that it damaged.
 */
export function hitsChart(
  rules: Rules,
  statesAfterShots: readonly StateAfterShot[],
  perspective: Perspective,
): Chart {
  const ownSide = perspective.side;
  const sides = hasOneShooter(rules) ? [ownSide] : [ownSide, otherSide(ownSide)];
  const pointsOf = (side: Side): Point[] => {
    let hits = 0;
    const points = statesAfterShots.map(({ shot, damage }, index): Point => {
      hits += shot.side === side ? damage : 0;
      return [index + 1, hits];
    });
    return [[0, 0], ...points];
  };
  const series = sides.map((side): Series => ({
    name: t('game.side', sideMessageValues(perspective, side)),
    look: side === ownSide ? 'bold' : 'dashed',
    points: pointsOf(side),
  }));
  const summaryOf = (side: Side): string => {
    const shots = statesAfterShots.filter(({ shot }) => shot.side === side);
    const hits = total(shots.map(({ damage }) => damage));
    return t('review.hitsChart.summary', {
      ...sideMessageValues(perspective, side),
      hits,
      shots: shots.length,
    });
  };
  const rowFor = (shotNumber: number): string[] => [
    t('review.hitsChart.row', { shotNumber }),
    ...series.map(({ points }) => formatNumber(points[shotNumber]?.[1] ?? 0)),
  ];
  return {
    xLabel: t('review.hitsChart.axis'),
    series,
    summary: sentences(...sides.map(summaryOf)),
    table: [
      [t('review.hitsChart.column'), ...series.map(({ name }) => name)],
      ...statesAfterShots.flatMap(({ damage }, index) => (damage ? [rowFor(index + 1)] : [])),
    ],
  };
}
