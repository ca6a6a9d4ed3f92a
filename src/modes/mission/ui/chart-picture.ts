// The campaign's sea chart. The route winds down it, three missions to a row.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { CHAPTERS } from '../../../missions/campaign.ts';
import { t } from '../../../ui/text/messages.ts';

type Point = readonly [x: number, y: number];

export const CHART_WIDTH = 360;
const COLUMNS = [68, 180, 292];
const [TITLE_HEIGHT, ROW_HEIGHT] = [74, 104];

const heightOf = ({ missions }: (typeof CHAPTERS)[number]): number =>
  TITLE_HEIGHT + Math.ceil(missions.length / COLUMNS.length) * ROW_HEIGHT;

const topOf = (chapter: number): number =>
  CHAPTERS.slice(0, chapter).reduce((sum, each) => sum + heightOf(each), 0);

export const CHART_HEIGHT = topOf(CHAPTERS.length) + 16;

/** Where each mission lies. The sine keeps the rows from looking ruled. */
export const MISSION_POINTS: readonly Point[] = CHAPTERS.flatMap(({ missions }, chapter) =>
  missions.map((_, index): Point => {
    const row = Math.floor(index / COLUMNS.length);
    const columns = row % 2 ? COLUMNS.toReversed() : COLUMNS;
    const drift = 11 * Math.sin(2.3 * index + chapter);
    const isAlone = index % COLUMNS.length === 0 && index === missions.length - 1;
    const x = columns[isAlone ? 1 : index % COLUMNS.length];
    return [x ?? 0, topOf(chapter) + TITLE_HEIGHT + row * ROW_HEIGHT + 22 + drift];
  }),
);

/** A smooth curve through points, as a Catmull-Rom spline. */
function curveThrough(points: readonly Point[]): string {
  return points
    .map((to, index) => {
      const from = points[index - 1];
      if (!from) return `M${String(to)}`;
      const [before, after] = [points[index - 2] ?? from, points[index + 1] ?? to];
      const first = [from[0] + (to[0] - before[0]) / 6, from[1] + (to[1] - before[1]) / 6];
      const second = [to[0] - (after[0] - from[0]) / 6, to[1] - (after[1] - from[1]) / 6];
      return `C${String([first, second, to])}`;
    })
    .join('');
}

/** Each island's middle and its two radii. */
const ISLANDS = [
  [0, 0, 64, 46],
  [352, 22, 44, 40],
  [372, 150, 26, 44],
  [318, 296, 34, 16],
  [262, 318, 13, 8],
  [-8, 436, 30, 30],
  [124, 440, 12, 7],
  [238, 432, 9, 6],
  [366, 420, 22, 30],
  [340, 585, 48, 24],
  [-14, 716, 30, 40],
  [236, 716, 11, 7],
  [352, 850, 30, 14],
  [20, 1190, 50, 34],
] as const;

/** A ragged coast, with a line of shallows around it. */
function island([x, y, across, down]: (typeof ISLANDS)[number]): SVGTemplateResult {
  const coast = (margin: number): string =>
    curveThrough(
      Array.from({ length: 25 }, (_, step): Point => {
        const angle = (step * Math.PI) / 12;
        const reach = 1 + 0.16 * Math.sin(3 * angle + x) + 0.1 * Math.sin(7 * angle + y);
        return [
          x + (across * reach + margin) * Math.cos(angle),
          y + (down * reach + margin) * Math.sin(angle),
        ];
      }),
    );
  return svg`<path d=${coast(13)} stroke="#bfe4ff33" /><path d=${coast(6)} fill="#7fd0ee33" />
    <path d=${coast(0)} fill="#ecd9a4" stroke="#b89b55" /><path d=${coast(-down / 2)} fill="#a9bf7a" />`;
}

const compassRose = svg`<g transform="translate(300 1160)" stroke="#bfe4ff88">
  <circle r="26" /><circle r="21" stroke-dasharray="1 3.1" />
  <path d="M0-38 5-5 38 0 5 5 0 38-5 5-38 0-5-5z" fill="#0a2742" />
  <path d="M0-38 5-5 0 0 38 0 5 5 0 0 0 38-5 5 0 0-38 0-5-5 0 0z" fill="#bfe4ff88" />
</g>`;

/** The route is drawn solid up to the mission of the number `reached`. */
export function chartPicture(reached: number): TemplateResult {
  const route = curveThrough(MISSION_POINTS);
  const sailed = route.split('C').slice(0, reached).join('C');
  return html`<svg viewBox="0 0 ${CHART_WIDTH} ${CHART_HEIGHT}" fill="none" aria-hidden="true">
    ${ISLANDS.map(island)} ${compassRose}
    <path
      d=${route}
      stroke="#bfe4ff77"
      stroke-width="2"
      stroke-dasharray="2 7"
      stroke-linecap="round"
    />
    <path d=${sailed} stroke="#ffb648aa" stroke-width="2.5" />
    ${CHAPTERS.map(({ id }, index) => svg`<text x=${CHART_WIDTH / 2} y=${topOf(index) + 42}>${t(`chapter.${id}`)}</text>`)}
  </svg>`;
}
