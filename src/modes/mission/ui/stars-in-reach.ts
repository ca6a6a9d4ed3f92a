import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { outcomeOf } from '../../../game/game.ts';
import { statsOf } from '../../../game/side-stats.ts';
import { starsForWin, type Goals } from '../../../missions/mission.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { t } from '../../../ui/text/messages.ts';
import type { MissionGame } from '../driver.ts';
import { describeGoal, stars, starStyles } from './stars.ts';

/** Under the battle's title: the most stars that a win can still earn, and what they take. */
@customElement('bs-stars-in-reach')
export class StarsInReach extends AppElement {
  @property({ attribute: false }) view!: MissionGame;
  @property({ attribute: false }) goals!: Goals;

  static override styles = [
    starStyles,
    css`
      :host {
        display: block;
        color: var(--highlight-ink);
        font-size: 0.85rem;
        line-height: 1.15;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { goals } = this;
    const { game, side, hintsUsed: hints } = this.view;
    const { shots, shipsAfloat } = statsOf(game, side);
    // A win needs at least one more shot.
    const fewest = outcomeOf(game) ? shots : shots + 1;
    const count = starsForWin(goals, { shots: fewest, shipsAfloat, hints });
    const shotsLeft = (count === 2 ? goals.two : goals.three) - shots;
    const goal =
      goals.measure === 'shots'
        ? t('mission.winWithin', { count: shotsLeft })
        : describeGoal(goals, count);
    return html`${stars(count)} ${count === 1 ? t('mission.goal.win') : goal}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-stars-in-reach': StarsInReach;
  }
}
