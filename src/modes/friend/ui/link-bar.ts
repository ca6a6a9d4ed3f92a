import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { otherSide } from '../../../game/record.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/dialog.ts';
import type { Dialog } from '../../../ui/parts/dialog.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { gamesContext, type Games } from '../../../ui/services.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { isWaiting, type FriendGame } from '../driver.ts';
import './reaction-button.ts';

/** The state of the link, the score, and a button to react or to reconnect. */
@customElement('bs-link-bar')
export class LinkBar extends AppElement {
  @consume({ context: gamesContext })
  private games!: Games;

  @property({ attribute: false }) view!: FriendGame;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    css`
      :host {
        position: relative;
        display: flex;
        flex-wrap: wrap;
        gap: 2px 0.5rem;
        align-items: center;
        font-size: min(0.85rem, 3.6vw);
      }
      .text {
        flex: 1 1 auto;
        display: flex;
        flex-wrap: wrap;
        gap: 0 0.5rem;
        line-height: 1.2;
      }
      .state {
        flex: 1 1 auto;
        color: var(--error);
        font-weight: 600;
      }
      .state::before {
        content: '';
        display: inline-block;
        width: 0.5em;
        height: 0.5em;
        margin-inline-end: 0.45em;
        border: 2px solid;
        border-radius: 50%;
      }
      .connected {
        color: var(--muted);
      }
      .connected::before {
        border-color: var(--positive);
        background: var(--positive);
      }
      progress {
        flex: 1 1 100%;
        width: 0;
        accent-color: var(--accent);
      }
      bs-dialog {
        font-size: 1rem;
        white-space: normal;
      }
      button {
        flex: none;
        min-height: 32px;
        padding-inline: 0.7rem;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { link, score, progress } = this.view;
    const state =
      link === 'connected' || link === 'catching-up' || link === 'interrupted' ? link : 'closed';
    return html`<p class="text">
        <span class="state ${state}">${t(`connection.${state}`)}</span>
        <span class="muted">${score && rich('connection.score', score)}</span>
      </p>
      ${progress === undefined ? nothing : html`<progress aria-label=${t('connection.catching-up')} value=${progress}></progress>`}
      ${this.#button()}
      <bs-dialog heading=${t('connection.abandon.heading')} confirmLabel=${t('connection.abandon')}>
        <p>${t('connection.abandon.advice')}</p>
      </bs-dialog>`;
  }

  #button(): unknown {
    const { link, reactions, names, side } = this.view;
    if (reactions)
      return html`<bs-reaction-button
        .reactions=${reactions}
        friendName=${names[otherSide(side)]}
      ></bs-reaction-button>`;
    if (link === 'connected') return nothing;
    if (link === 'records-differ' || link === 'deleted' || link === 'fleet-lost')
      return html`<button class="primary" @click=${this.#abandon}>
        ${t('connection.abandon')}
      </button>`;
    return html`<button class=${isWaiting(link) ? '' : 'primary'} @click=${this.#reconnect}>
      ${t('connection.reconnect')}
    </button>`;
  }

  readonly #reconnect = (): void => {
    this.view.reconnect();
  };

  readonly #abandon = async (): Promise<void> => {
    if (!(await this.dialog.show())) return;
    if ((await this.games.delete(this.view.id)).ok) this.navigation.home();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-link-bar': LinkBar;
  }
}
