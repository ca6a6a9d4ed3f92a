// A mission's stars and goals, as pictures and in words.
import { css, html, type TemplateResult } from 'lit';
import { MAX_STARS, type Goals } from '../../../missions/mission.ts';
import { t } from '../../../ui/text/messages.ts';

export const starStyles = css`
  .stars {
    display: inline-flex;
    flex: none;
    vertical-align: -0.15em;
    forced-color-adjust: none;
  }
  .stars svg {
    width: 1.1em;
    height: 1.1em;
    fill: none;
    stroke: var(--empty-star, var(--control-edge));
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  .stars .earned {
    fill: #ffb648;
    stroke: #9a5a00;
  }
`;

export function stars(count: number): TemplateResult {
  const star = (_: unknown, index: number): TemplateResult =>
    html`<svg class=${index < count ? 'earned' : ''} viewBox="0 0 24 24">
      <path d="m12 2 3 6.8 7.4.7-5.6 4.9 1.7 7.3L12 17.9l-6.5 3.8 1.7-7.3L1.6 9.5 9 8.8z" />
    </svg>`;
  return html`<span class="stars" role="img" aria-label=${t('mission.stars', { count })}
    >${Array.from({ length: MAX_STARS }, star)}</span
  >`;
}

/** What the second or the third star takes, such as `24 shots or fewer`. */
export const describeGoal = ({ measure, two, three }: Goals, count: number): string =>
  t(`mission.goal.${measure}`, { count: count === MAX_STARS ? three : two });
