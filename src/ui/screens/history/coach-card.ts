import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MISSIONS } from '../../../missions/campaign.ts';
import {
  costliestHabit,
  gamesToCoach,
  MIN_GAMES,
  TRAINING_MISSIONS,
} from '../../../review/coach.ts';
import type { DatedGameFacts } from '../../../review/facts.ts';
import type { GradedGame } from '../../../review/firing-faults.ts';
import { AppElement, loadingTask } from '../../parts/app-element.ts';
import '../../parts/line-chart.ts';
import type { Chart } from '../../parts/line-chart.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import { pageStyles } from '../../parts/styles/page.styles.ts';
import { historyContext, type History } from '../../services.ts';
import { formatNumber, formatPercent } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { recentMean, trendSeries } from './trend.ts';

const MOVING_AVERAGE_GAMES = 5;

function qualityChart(games: readonly GradedGame[]): Chart {
  const qualities = games.map(({ meanQuality }) => meanQuality);
  return {
    xLabel: t('coach.axis'),
    series: trendSeries(
      t('coach.accuracy'),
      qualities.map((each) => 100 * each),
      MOVING_AVERAGE_GAMES,
    ),
    summary: t('coach.summary', {
      count: games.length,
      mean: recentMean(qualities, MOVING_AVERAGE_GAMES),
    }),
    table: [
      [t('coach.game'), t('review.accuracy')],
      ...games.map(({ meanQuality }, index) => [
        formatNumber(index + 1),
        formatPercent(meanQuality),
      ]),
    ],
  };
}

/**
 * Shows the player's costliest bad habit, the campaign mission that trains them out of it, and a
 * chart of how well their shots were chosen in each game, which players see as Accuracy.
 */
@customElement('bs-coach-card')
export class CoachCard extends AppElement {
  @consume({ context: historyContext })
  private history!: History;

  @property({ attribute: false }) games: readonly DatedGameFacts[] = [];

  /** How much of the grading is done, from 0 to 1. */
  @state() private progress = 0;

  readonly #graded = loadingTask(
    this,
    () => [this.games],
    async ([games]) => {
      const ids = gamesToCoach(games).map(({ id }) => id);
      const graded: GradedGame[] = [];
      for await (const game of this.history.grade(ids, this.disconnectSignal))
        this.progress = graded.push(game) / ids.length;
      return graded;
    },
  );

  static override styles = [
    controls,
    pageStyles,
    css`
      h3 {
        color: var(--highlight-ink);
        font-size: 1rem;
      }
      button {
        padding-block: 0.3rem;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const graded = this.#graded.value;
    return html`<section class="card">
      <h2>${t('coach.title')}</h2>
      ${
        graded
          ? html`${this.#advice(graded)}
            ${graded.length > 1 ? html`<bs-line-chart .chart=${qualityChart(graded)}></bs-line-chart>` : nothing}`
          : html`<label class="muted" for="progress">${t('coach.grading')}</label>
              <progress id="progress" value=${this.progress}></progress>`
      }
    </section>`;
  }

  #advice(graded: readonly GradedGame[]): TemplateResult {
    const { habit, share = 0 } = costliestHabit(this.games, graded) ?? {};
    const mission = habit && MISSIONS.find(({ id }) => id === TRAINING_MISSIONS[habit]);
    if (!habit || !mission)
      return html`<p class="muted">
        ${graded.length < MIN_GAMES ? t('coach.tooFew', { count: MIN_GAMES }) : t('coach.noHabit')}
      </p>`;
    const train = (): void => {
      this.navigation.go({ screen: 'campaign', mission: mission.number });
    };
    return html`<div>
        <p class="caps-label">${t('coach.costliest')}</p>
        <h3>${t(`coach.${habit}`)}</h3>
        <p>${t(`coach.${habit}.about`, { share })}</p>
      </div>
      <button @click=${train}>${t('coach.train', { title: t(`mission.${mission.id}`) })}</button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-coach-card': CoachCard;
  }
}
