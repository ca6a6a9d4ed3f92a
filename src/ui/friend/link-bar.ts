import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { controls } from '../parts/controls.styles.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import { Screen } from '../parts/screen.ts';
import type { Friendship } from '../services.ts';
import { ABANDON } from '../wording/friends.ts';

/** The state of the link, the running score, and the way back together. */
@customElement('bs-link-bar')
export class LinkBar extends Screen {
  @property() gameId = '';
  @property({ attribute: false }) friend!: Friendship;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        gap: 0.5rem;
        align-items: center;
        min-height: 32px;
        font-size: min(0.85rem, 3.6vw);
        white-space: nowrap;
      }
      .words {
        flex: 1;
        display: flex;
        flex-wrap: wrap;
        gap: 0 0.5rem;
        line-height: 1.2;
      }
      .state {
        flex: 1;
        color: var(--refusal);
        font-weight: 600;
      }
      .state::before {
        content: '';
        display: inline-block;
        width: 0.5em;
        height: 0.5em;
        margin-right: 0.45em;
        border: 2px solid;
        border-radius: 50%;
      }
      .connected {
        color: var(--muted);
      }
      .connected::before {
        border-color: var(--placed);
        background: var(--placed);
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
    const { link, score } = this.friend;
    const state = { connected: 'Connected', interrupted: 'Reconnecting…' }[link as string];
    return html`<p class="words">
        <span class="state ${link}">${state ?? 'Not connected'}</span>
        <span class="muted">Score: you <b>${score.won}</b>, them <b>${score.lost}</b></span>
      </p>
      ${
        link === 'records-differ'
          ? html`<button class="primary" @click=${this.#abandon}>Abandon</button>`
          : link === 'connected'
            ? nothing
            : html`<button class=${state ? '' : 'primary'} @click=${this.#reconnect}>
                Reconnect
              </button>`
      }
      <bs-dialog heading=${ABANDON.heading} action=${ABANDON.action}
        ><p>${ABANDON.advice}</p></bs-dialog
      >`;
  }

  readonly #reconnect = (): void => {
    this.services.navigation.replace({ screen: 'friend' });
  };

  readonly #abandon = async (): Promise<void> => {
    if (!(await this.dialog.show())) return;
    await this.services.games.delete(this.gameId);
    this.services.navigation.home();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-link-bar': LinkBar;
  }
}
