import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CampaignMission } from '../../../missions/campaign.ts';
import { cellCount } from '../../../rules/board.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { boardThumbnail } from '../../../ui/parts/art/board-thumbnail.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { t } from '../../../ui/text/messages.ts';

function sweepPicture({ rules: { board }, sweep }: CampaignMission): unknown {
  if (!sweep) return nothing;
  const cells = Array.from({ length: cellCount(board) }, (_, cell) =>
    sweep.includes(cell) ? '+' : '.',
  );
  return boardThumbnail(board.cols, cells.join(''));
}

/** A mission's two lines, beside a picture of the cells that the enemy will search first, if it has one. */
@customElement('bs-briefing')
export class Briefing extends AppElement {
  @property({ attribute: false }) mission!: CampaignMission;

  static override styles = [
    controls,
    css`
      :host {
        --picture-size: 80px;
        display: flex;
        gap: 0.6rem;
        align-items: center;
        line-height: 1.25;
      }
      .picture {
        border-radius: 4px;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { id } = this.mission;
    return html`${sweepPicture(this.mission)}
      <p>${t(`mission.${id}.story`)} <b>${t(`mission.${id}.advice`)}</b></p>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-briefing': Briefing;
  }
}
