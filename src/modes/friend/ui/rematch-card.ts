import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { t } from '../../../ui/text/messages.ts';
import type { FriendGame } from '../driver.ts';
import './link-bar.ts';

/** The score, and what has to happen before the next game. */
@customElement('bs-rematch-card')
export class RematchCard extends AppElement {
  @property({ attribute: false }) view!: FriendGame;

  static override styles = [
    controls,
    css`
      .card {
        padding: 0.3rem 0.75rem;
        font-size: 0.9rem;
        text-align: start;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<div class="card">
      <bs-link-bar .view=${this.view}></bs-link-bar>
      <p role="status">${this.#status()}</p>
    </div>`;
  }

  #status(): string {
    const { link, cameFromLobby, pausedBy, rematch } = this.view;
    if (cameFromLobby && link === 'they-left') return t('friend.rematch.leftToList');
    if (link === 'none' || link === 'left' || link === 'lost' || link === 'they-left')
      return t(`friend.rematch.${link}`);
    if (pausedBy) return t(pausedBy);
    if (rematch.ours) return t('friend.rematch.waiting');
    return rematch.theirs ? t('friend.rematch.requested') : '';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rematch-card': RematchCard;
  }
}
