import { total } from '../../../computer/vector.ts';
import type { Point, Series } from '../../parts/line-chart.ts';
import { t } from '../../text/messages.ts';

/** The mean of the last `count` values. */
export function recentMean(values: readonly number[], count: number): number {
  const recent = values.slice(-count);
  return total(recent) / recent.length;
}

/**
 * Two chart series: the last `shown` values as dots, and their moving average over `window` values
 * as a line. A dot's x is its position in the whole of `values`, counted from 1.
 */
export function trendSeries(
  name: string,
  values: readonly number[],
  window: number,
  shown = values.length,
): Series[] {
  const dots = values.map((value, index): Point => [index + 1, value]).slice(-shown);
  const line = dots.map(([number]): Point => [number, recentMean(values.slice(0, number), window)]);
  return [
    { name, look: 'dots', points: dots },
    { name: t('history.trend.mean', { count: window }), look: 'bold', points: line },
  ];
}
