import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MAX_STARS, starsForWin, type Goals } from '../../../missions/mission.ts';
import { starsOf } from '../../../review/career.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { t } from '../../../ui/text/messages.ts';
import type { MissionGame } from '../driver.ts';
import { describeGoal, stars, starStyles } from './stars.ts';

/** On the result screen: the stars that a win earned, and what one more would have taken. */
@customElement('bs-mission-stars')
export class MissionStars extends AppElement {
  @property({ attribute: false }) view!: MissionGame;
  @property({ attribute: false }) goals!: Goals;

  static override styles = [
    controls,
    starStyles,
    css`
      .stars {
        font-size: 2.4rem;
      }
      .earned {
        animation: appear 0.4s calc(var(--order, 0) * 0.25s) ease-out backwards;
      }
      .earned:nth-child(2) {
        --order: 1;
      }
      .earned:nth-child(3) {
        --order: 2;
      }
      @keyframes appear {
        from {
          scale: 2;
          opacity: 0;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { goals } = this;
    const { facts } = this.view;
    const count = starsOf(facts);
    const lostToHint = starsForWin(goals, { ...facts, hints: 0 }) > count;
    const advice = lostToHint
      ? t('mission.lostToHint')
      : t('mission.nextStar', { goal: describeGoal(goals, count + 1) });
    return html`${stars(count)}
    ${count > 0 && count < MAX_STARS ? html`<p class="muted">${advice}</p>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-mission-stars': MissionStars;
  }
}
