import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { icon } from '../art/icons.ts';
import { controls } from './controls.styles.ts';
import { emit } from './emit.ts';

export interface Notice {
  readonly text: string;
  readonly trouble?: boolean;
  /** It goes by itself, so it floats over the top bar and moves nothing. */
  readonly passing?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

/**
 * News about the app itself, along the bottom of every screen.
 *
 * @fires notice-dismiss - the player closed a notice
 */
@customElement('bs-notices')
export class Notices extends LitElement {
  @property({ attribute: false }) notices: readonly Notice[] = [];

  static override styles = [
    controls,
    css`
      :host {
        position: sticky;
        bottom: env(safe-area-inset-bottom);
        z-index: 6;
        width: min(100%, 34rem);
        margin-inline: auto;
      }
      .card {
        display: flex;
        gap: 0.25rem;
        align-items: center;
        margin-bottom: 0.4rem;
        padding-left: 0.9rem;
        border-color: currentColor;
        color: var(--message);
        font-size: 0.9rem;
      }
      .passing {
        position: fixed;
        inset: calc(env(safe-area-inset-top) + 7px) max(10px, env(safe-area-inset-right)) auto auto;
        padding-inline: 0.9rem;
        pointer-events: none;
      }
      .trouble {
        color: var(--refusal);
        background: var(--refusal-ground);
      }
      p {
        flex: 1;
        padding-block: 0.3rem;
        line-height: 1.25;
      }
      button {
        flex: none;
      }
      .primary {
        min-height: 34px;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<aside aria-label="Notices" aria-live="polite">
      ${this.notices.map((notice) => this.#notice(notice))}
    </aside>`;
  }

  #notice(notice: Notice): TemplateResult {
    const { text, trouble, passing, action } = notice;
    if (passing) return html`<p class="card passing">${text}</p>`;
    const dismiss = (): void => {
      emit(this, 'notice-dismiss', notice);
    };
    return html`<div class="card ${trouble ? 'trouble' : ''}">
      ${trouble ? html`<p role="alert">${text}</p>` : html`<p>${text}</p>`}
      ${action ? html`<button class="primary" @click=${action.run}>${action.label}</button>` : nothing}
      <button class="quiet" aria-label="Dismiss" @click=${dismiss}>${icon('close')}</button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-notices': Notices;
  }
  interface HTMLElementEventMap {
    'notice-dismiss': CustomEvent<Notice>;
  }
}
