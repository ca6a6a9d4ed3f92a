import { html, nothing, type TemplateResult } from 'lit';
import { total } from '../../computer/vector.ts';
import type { DatedFacts } from '../../review/facts.ts';
import { MEDALS, medalsIn } from '../../review/medals.ts';
import {
  contests,
  shareByCell,
  standings,
  streaks,
  type Standing,
} from '../../review/statistics.ts';
import { cellCount } from '../../rules/board.ts';
import { cellName } from '../../rules/notation.ts';
import { percent, withHeat } from '../battle/heat.ts';
import '../board/board.ts';
import '../parts/line-chart.ts';
import type { Chart, Point } from '../parts/line-chart.ts';
import { counted, when } from '../wording/words.ts';
import { medalItem } from './medal.ts';

const WINS_CHARTED = 100;
const WINS_AVERAGED = 10;

export function recordCard(games: readonly DatedFacts[]): TemplateResult {
  const played = contests(games);
  const won = played.filter(({ result }) => result === 'won').length;
  const { current, best } = streaks(games);
  const against = (whom: DatedFacts['against']): Standing[] =>
    standings(
      played.filter((game) => game.against === whom),
      'opponentId',
      'opponent',
    );
  const figures = { Won: won, Lost: played.length - won, Streak: current, 'Best streak': best };
  return html`<section class="card">
    <h2>Your record</h2>
    <div class="figures">
      ${Object.entries(figures).map(([name, value]) => html`<figure aria-label=${name}><b>${value}</b> <span class="eyebrow">${name}</span></figure>`)}
    </div>
    ${table('Level', against('computer'))} ${table('Friend', against('friend'))}
    ${table('Rules', standings(played, 'rules', 'rules'))}
    <p class="small muted" ?hidden=${played.length === games.length}>
      Pass and play, torpedo games and abandoned games are listed, but not counted.
    </p>
  </section>`;
}

const table = (heading: string, rows: readonly Standing[]): unknown =>
  rows.length
    ? html`<table aria-label="By ${heading.toLowerCase()}">
        <thead>
          <tr class="eyebrow">
            <th scope="col">${heading}</th>
            <th scope="col">Won</th>
            <th scope="col">Lost</th>
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ({ name, won, lost }) =>
              html`<tr>
                <th scope="row"><bdi>${name}</bdi></th>
                <td>${won}</td>
                <td>${lost}</td>
              </tr>`,
          )}
        </tbody>
      </table>`
    : nothing;

export function medalsCard(games: readonly DatedFacts[]): TemplateResult {
  const earned = medalsIn(games);
  return html`<section class="card">
    <h2>Medals <span class="small muted">${earned.size} of ${MEDALS.length}</span></h2>
    <ul class="medals" aria-label="Medals">
      ${MEDALS.map((medal) => {
        const game = earned.get(medal);
        return medalItem(
          medal,
          game &&
            `Earned on ${new Date(game.playedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}.`,
        );
      })}
    </ul>
    <p class="small muted">
      They are won with no hints, against four ships or more, on a board of 64 cells or more.
    </p>
  </section>`;
}

/** From games that are all by one rule set on one board. */
export function shotsToWin(games: readonly DatedFacts[]): TemplateResult {
  const wins = games.filter(({ result, fought }) => result === 'won' && fought);
  if (wins.length < 2)
    return html`<p class="muted">
      ${wins.map(({ shots }) => `Your one win took ${counted(shots, 'shot')}.`)} The chart begins at
      two wins.
    </p>`;
  const meanUpTo = (count: number): number => {
    const recent = wins.slice(Math.max(0, count - WINS_AVERAGED), count);
    return total(recent.map(({ shots }) => shots)) / recent.length;
  };
  const shown = wins.map((win, index) => ({ ...win, number: index + 1 })).slice(-WINS_CHARTED);
  const chart: Chart = {
    xLabel: 'win',
    series: [
      {
        name: 'Shots',
        look: 'dots',
        points: shown.map(({ number, shots }): Point => [number, shots]),
      },
      {
        name: `Mean of the last ${WINS_AVERAGED}`,
        look: 'bold',
        points: shown.map(({ number }): Point => [number, meanUpTo(number)]),
      },
    ],
    summary: `Of ${counted(wins.length, 'win')}, the best took ${counted(Math.min(...wins.map(({ shots }) => shots)), 'shot')}. Lately you need ${meanUpTo(wins.length).toFixed(1)} on average.`,
    table: [
      ['Win', 'When', 'Shots'],
      ...shown.map(({ number, playedAt, shots }) => [number, when(playedAt), shots]),
    ],
  };
  return html`<bs-line-chart .chart=${chart}></bs-line-chart>`;
}

export function habitMap(games: readonly DatedFacts[], which: 'hidden' | 'opening'): unknown {
  const board = games[0]?.board;
  const shares = board ? shareByCell(games, board, which) : [];
  const top = Math.max(0, ...shares);
  if (!board || top === 0) return nothing;
  const [label, what] =
    which === 'hidden'
      ? ['Where you hide', 'had a ship on']
      : ['Where you fire first', 'spent one of your first five shots on'];
  return html`<figure>
    <bs-board
      label=${label}
      zoomable
      .board=${board}
      .marks=${Array<'unknown'>(cellCount(board)).fill('unknown')}
      .notes=${withHeat(new Map(), shares, 2)}
    ></bs-board>
    <figcaption class="small muted">
      The percentage of games in which you ${what} each cell. The most is ${percent(top)}%, at
      ${cellName(board, shares.indexOf(top))}.
    </figcaption>
  </figure>`;
}
