import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { isOnItsDay, streaksOf } from '../../../missions/streak.ts';
import { completedDailies } from '../../../review/career.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import { localNow } from '../../../ui/parts/local-now.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { unfinishedGamesContext, type UnfinishedGames } from '../../../ui/services.ts';
import { t } from '../../../ui/text/messages.ts';
import type { DailyGame } from '../driver.ts';
import { scoreOf } from './score.ts';

/** On the result screen: the shots against par, and what the game did for the streak. */
@customElement('bs-daily-score')
export class DailyScore extends AppElement {
  @consume({ context: unfinishedGamesContext })
  private games!: UnfinishedGames;

  @property({ attribute: false }) view!: DailyGame;

  readonly #note = loadingTask(
    this,
    () => [this.view],
    async ([{ id, mode }]) => {
      const { day } = mode.daily;
      const career = await this.games.loadCareer();
      const counted = career.dailies.find((each) => each.day === day);
      if (counted?.id !== id) return t('daily.earlierTryCounts');
      if (!counted.completed) return t('daily.givenUp');
      if (!isOnItsDay(mode.daily)) return t('daily.pastDay');
      return t('daily.streak', { count: streaksOf(completedDailies(career), localNow()).current });
    },
  );

  static override styles = [
    controls,
    css`
      strong {
        font: 700 1.15rem/1.3 var(--display-font);
      }
      .muted {
        min-height: 1.4em;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { game, mode } = this.view;
    return html`<p><strong>${scoreOf(game, mode.daily.day)}</strong></p>
      <p class="muted">${this.#note.value}</p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-daily-score': DailyScore;
  }
}
