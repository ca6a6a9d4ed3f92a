// The cards and charts that sum up the finished games.
import { html, nothing, type TemplateResult } from 'lit';
import { traitsOf, type ModeTraits } from '../../../modes/modes.ts';
import { careerOf, rankOf } from '../../../review/career.ts';
import type { DatedGameFacts, GameFacts } from '../../../review/facts.ts';
import { MEDALS, medalsIn } from '../../../review/medals.ts';
import {
  countedGames,
  fractionOfGamesByCell,
  winsAndLossesBy,
  streaks,
  winsBySinking,
  type WinsAndLosses,
} from '../../../review/statistics.ts';
import { cellCount } from '../../../rules/board.ts';
import { cellName } from '../../../rules/notation.ts';
import '../../parts/board/board.ts';
import { percent, withHeat } from '../../parts/board/heat-map.ts';
import { labelledNumber } from '../../parts/labelled-number.ts';
import '../../parts/line-chart.ts';
import type { Chart } from '../../parts/line-chart.ts';
import { medalItem } from '../../parts/medal.ts';
import '../../parts/rank.ts';
import { formatDate, formatNumber, formatTimeOrDate, sentences } from '../../text/format.ts';
import { opponentLabel, ruleSetLabel } from '../../text/labels.ts';
import { t } from '../../text/messages.ts';
import { recentMean, trendSeries } from './trend.ts';

const MAX_WINS_CHARTED = 100;
const MOVING_AVERAGE_WINDOW = 10;
/** Lower than `withHeat`'s default, so that rarely used cells are still tinted. */
const HEAT_CONTRAST = 2;

export function totalsCard(games: readonly DatedGameFacts[]): TemplateResult {
  const counted = countedGames(games);
  const won = counted.filter(({ result }) => result === 'won').length;
  const { current, best } = streaks(games);
  const resultsAgainst = (opponent: ModeTraits['opponentKind']): WinsAndLosses[] =>
    winsAndLossesBy(
      counted.filter(({ mode }) => traitsOf(mode).opponentKind === opponent),
      'opponentId',
    );
  const opponentOf = (game: GameFacts): string => opponentLabel(traitsOf(game.mode), game.opponent);
  return html`<section class="card">
    <h2>${t('history.totals')}</h2>
    <bs-rank .rank=${rankOf(careerOf(games))}></bs-rank>
    <p class="small muted">${t('rank.about')}</p>
    <div class="figures">
      ${labelledNumber(t('history.gamesWon'), won)}
      ${labelledNumber(t('history.gamesLost'), counted.length - won)}
      ${labelledNumber(t('history.winStreak'), current)}
      ${labelledNumber(t('history.bestStreak'), best)}
    </div>
    ${winsAndLossesTable('level', resultsAgainst('computer'), opponentOf)}
    ${winsAndLossesTable('friend', resultsAgainst('other-device'), opponentOf)}
    ${winsAndLossesTable('rules', winsAndLossesBy(counted, 'rules'), ({ rules }) => ruleSetLabel(rules))}
    <p class="small muted" ?hidden=${counted.length === games.length}>${t('history.notCounted')}</p>
  </section>`;
}

/** A table of wins and losses, with a row for each computer level, friend or rule set. */
function winsAndLossesTable(
  by: 'level' | 'friend' | 'rules',
  rows: readonly WinsAndLosses[],
  labelOf: (game: GameFacts) => string,
): unknown {
  if (!rows.length) return nothing;
  return html`<table aria-label=${t(`history.${by}.table`)}>
    <thead>
      <tr class="caps-label">
        <th scope="col">${t(`history.${by}`)}</th>
        <th scope="col">${t('history.gamesWon')}</th>
        <th scope="col">${t('history.gamesLost')}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ latest, won, lost }) =>
          html`<tr>
            <th scope="row"><bdi>${labelOf(latest)}</bdi></th>
            <td>${formatNumber(won)}</td>
            <td>${formatNumber(lost)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function medalsCard(games: readonly DatedGameFacts[]): TemplateResult {
  const earned = medalsIn(games);
  const count = t('history.medals.count', { earned: earned.size, count: MEDALS.length });
  return html`<section class="card">
    <h2>${t('history.medals')} <span class="small muted">${count}</span></h2>
    <ul class="medals" aria-label=${t('history.medals')}>
      ${MEDALS.map((medal) => {
        const game = earned.get(medal);
        const note = game && t('medal.earnedOn', { date: formatDate(game.playedAt) });
        return medalItem(medal, game !== undefined, note);
      })}
    </ul>
    <p class="small muted">${t('history.medals.about')}</p>
  </section>`;
}

/** A chart of how many shots each win took. `games` must all have one rule set and one board. */
export function shotsToWinChart(games: readonly DatedGameFacts[]): TemplateResult {
  const wins = winsBySinking(games);
  if (wins.length < 2) {
    const oneWinNote = wins[0] && t('history.trend.oneWin', { count: wins[0].shots });
    const count = games.filter(({ result }) => result === 'won').length - wins.length;
    const resignationNote = count > 0 && t('history.trend.byResignation', { count });
    const text = sentences(oneWinNote, t('history.trend.tooFew'), resignationNote);
    return html`<p class="muted">${text}</p>`;
  }
  const shots = wins.map((win) => win.shots);
  const shown = wins.map((win, index) => ({ ...win, number: index + 1 })).slice(-MAX_WINS_CHARTED);
  const chart: Chart = {
    xLabel: t('history.trend.axis'),
    series: trendSeries(t('history.trend.shots'), shots, MOVING_AVERAGE_WINDOW, MAX_WINS_CHARTED),
    summary: t('history.trend.summary', {
      wins: wins.length,
      best: Math.min(...shots),
      mean: recentMean(shots, MOVING_AVERAGE_WINDOW),
    }),
    table: [
      [t('history.trend.win'), t('history.trend.when'), t('history.trend.shots')],
      ...shown.map((win) => [
        formatNumber(win.number),
        formatTimeOrDate(win.playedAt),
        formatNumber(win.shots),
      ]),
    ],
  };
  return html`<bs-line-chart .chart=${chart}></bs-line-chart>`;
}

/** A heat map of where the player places ships, or fires first. `games` must all have one board. */
export function habitMap(
  games: readonly DatedGameFacts[],
  which: 'fleetCells' | 'openingCells',
): unknown {
  const board = games[0]?.board;
  const fractions = board ? fractionOfGamesByCell(games, board, which) : [];
  const highest = Math.max(0, ...fractions);
  if (!board || highest === 0) return nothing;
  const cell = cellName(board, fractions.indexOf(highest));
  return html`<figure>
    <bs-board
      label=${t(`history.${which}`)}
      zoomable
      .board=${board}
      .marks=${Array<'unknown'>(cellCount(board)).fill('unknown')}
      .cellAnnotations=${withHeat(new Map(), fractions, HEAT_CONTRAST)}
    ></bs-board>
    <figcaption class="small muted">
      ${t(`history.${which}.about`, { share: percent(highest) / 100, cell })}
    </figcaption>
  </figure>`;
}
