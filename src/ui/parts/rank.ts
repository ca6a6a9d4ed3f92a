import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Rank } from '../../review/career.ts';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';

/** Each promotion adds a chevron, up to this many. Higher ranks have an officer's stripes. */
const MAX_CHEVRONS = 5;

/** A rank's picture. `position` is the rank's index, 0 for the lowest. */
function insignia(position: number): TemplateResult {
  const isOfficer = position > MAX_CHEVRONS;
  const marks = Array.from(
    { length: isOfficer ? position - MAX_CHEVRONS : position },
    (_, index) =>
      isOfficer
        ? svg`<path d="M${7 + 5 * index} 1v16" stroke-width="3" />`
        : svg`<path d="M${5 + 4.5 * index} 4l4 5-4 5" stroke-width="2" />`,
  );
  return html`<svg viewBox="0 0 40 18" fill="none" stroke="#ffc45c" aria-hidden="true">
    <path d="M1 1h31l7 8-7 8H1z" fill="#0d1d36" />
    <circle cx="33" cy="9" r="1.6" fill="#ffc45c" />
    ${marks}
  </svg>`;
}

/** Shows the player's naval rank with its insignia, and the points needed for the next rank. */
@customElement('bs-rank')
export class RankLine extends AppElement {
  @property({ attribute: false }) rank!: Rank;

  static override styles = css`
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.5em;
      align-items: center;
    }
    svg {
      width: 2.4em;
      forced-color-adjust: none;
    }
    small {
      font-size: 0.82em;
    }
  `;

  protected override render(): TemplateResult {
    const { id, position, points, next } = this.rank;
    const progress = next
      ? t('rank.toNext', { count: next.minPoints - points, rank: t(`rank.${next.id}`) })
      : t('rank.points', { count: points });
    return html`${insignia(position)}<b>${t(`rank.${id}`)}</b> <small>${progress}</small>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rank': RankLine;
  }
}
