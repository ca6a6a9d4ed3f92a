import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { formatNumber } from '../text/format.ts';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { controls } from './styles/controls.styles.ts';
import { pageStyles } from './styles/page.styles.ts';

export type Point = readonly [x: number, y: number];

export interface Series {
  readonly name: string;
  /** The line style. The styles differ in shape as well as in colour. */
  readonly look: 'bold' | 'dashed' | 'dots';
  readonly points: readonly Point[];
}

export interface Chart {
  /** What the chart shows, in a sentence. */
  readonly summary: string;
  readonly xLabel: string;
  readonly series: readonly Series[];
  /** The same data as text: a row of headings, then the rows. */
  readonly table: readonly (readonly string[])[];
}

/** In SVG units. */
const [WIDTH, HEIGHT, Y_LABEL_WIDTH, X_LABEL_HEIGHT, MARGIN] = [340, 150, 28, 20, 8];

/** About four round numbers that span a range. */
function ticks(low: number, high: number): number[] {
  const step =
    [1, 2, 5, 10, 20, 50, 100, 200, 500].find((size) => (high - low) / size <= 4) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.max(2, Math.ceil(high / step) - first + 1) },
    (_, index) => (first + index) * step,
  );
}

/** Draws series of points, and gives the same data as a sentence and as a table. */
@customElement('bs-line-chart')
export class LineChart extends AppElement {
  @property({ attribute: false }) chart!: Chart;
  /** The x value at which to draw a vertical line. */
  @property({ attribute: false }) cursor: number | undefined;

  static override styles = [
    controls,
    pageStyles,
    css`
      svg {
        display: block;
        direction: ltr;
        fill: none;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      text {
        fill: var(--muted);
        font-size: 11px;
      }
      .gridline {
        stroke: var(--edge);
      }
      .cursor {
        stroke: var(--ink);
      }
      .bold {
        stroke: var(--highlight-ink);
        stroke-width: 2.5;
      }
      .dashed {
        stroke: var(--muted);
        stroke-width: 2;
        stroke-dasharray: 3 5;
      }
      .dots {
        stroke: var(--chart-line);
        stroke-width: 5;
      }
      ul,
      li {
        display: flex;
        flex-wrap: wrap;
        gap: 0.1rem 0.4rem;
        align-items: center;
        margin-inline-end: 0.5rem;
      }
      @media (forced-colors: active) {
        path {
          stroke: CanvasText !important;
        }
        text {
          fill: CanvasText;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { summary, xLabel, series, table } = this.chart;
    const points = series.flatMap((each) => each.points);
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [xLow, xHigh] = [Math.min(...xs), Math.max(Math.min(...xs) + 1, ...xs)];
    const yTicks = ticks(Math.min(...ys), Math.max(...ys));
    const [yLow, yHigh] = [Math.min(...yTicks), Math.max(...yTicks)];
    const toX = (x: number): number =>
      Y_LABEL_WIDTH + ((WIDTH - Y_LABEL_WIDTH - MARGIN) * (x - xLow)) / (xHigh - xLow);
    const toY = (y: number): number =>
      HEIGHT - X_LABEL_HEIGHT - ((HEIGHT - X_LABEL_HEIGHT - MARGIN) * (y - yLow)) / (yHigh - yLow);
    // `h0` is a line of zero length, which the round line cap draws as a dot.
    const path = ({ look, points }: Series): string =>
      points
        .map(([x, y], index) => `${index && look !== 'dots' ? 'L' : 'M'}${toX(x)} ${toY(y)}h0`)
        .join('');
    const [headings = [], ...rows] = table;

    return html`<figure class="small">
      <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-labelledby="summary">
        ${yTicks.map((y) => svg`<path class="gridline" d="M${Y_LABEL_WIDTH} ${toY(y)}H${WIDTH - MARGIN}"></path><text x=${Y_LABEL_WIDTH - 6} y=${toY(y) + 4} text-anchor="end">${formatNumber(y)}</text>`)}
        <text x=${Y_LABEL_WIDTH} y=${HEIGHT - 4}>${formatNumber(xLow)}</text>
        <text x=${(WIDTH + Y_LABEL_WIDTH) / 2} y=${HEIGHT - 4} text-anchor="middle">${xLabel}</text>
        <text x=${WIDTH - MARGIN} y=${HEIGHT - 4} text-anchor="end">${formatNumber(xHigh)}</text>
        ${series.map((each) => svg`<path class=${each.look} d=${path(each)}></path>`)}
        ${this.cursor === undefined ? nothing : svg`<path class="cursor" d="M${toX(this.cursor)} ${MARGIN}V${HEIGHT - X_LABEL_HEIGHT}"></path>`}
      </svg>
      <ul aria-hidden="true">
        ${series.map(
          ({ name, look }) =>
            html`<li>
              <svg width="24" height="10">
                <path class=${look} d=${look === 'dots' ? 'M12 5h0' : 'M2 5h20'}></path>
              </svg>
              ${name}
            </li>`,
        )}
      </ul>
      <p id="summary" class="muted">${summary}</p>
      <details ?hidden=${rows.length === 0}>
        <summary>${t('chart.asTable')}</summary>
        <table>
          <thead>
            <tr>
              ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.map(
              ([first, ...rest]) =>
                html`<tr>
                  <th scope="row">${first}</th>
                  ${rest.map((value) => html`<td>${value}</td>`)}
                </tr>`,
            )}
          </tbody>
        </table>
      </details>
    </figure>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-line-chart': LineChart;
  }
}
