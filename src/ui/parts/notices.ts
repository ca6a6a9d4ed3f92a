import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Notice } from '../services.ts';
import { t, textOf } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { icon } from './art/icons.ts';
import { emit } from './emit.ts';
import { controls } from './styles/controls.styles.ts';

/**
 * Messages about the app itself, along the bottom of every screen.
 *
 * @fires notice-dismiss - the player closed a notice
 */
@customElement('bs-notices')
export class NoticesElement extends AppElement {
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
        padding-inline-start: 0.9rem;
        border-color: currentColor;
        color: var(--highlight-ink);
        font-size: 0.9rem;
      }
      .brief {
        position: fixed;
        inset: calc(env(safe-area-inset-top) + 7px) max(10px, env(safe-area-inset-right)) auto auto;
        padding-inline: 0.9rem;
        pointer-events: none;
      }
      .problem {
        color: var(--error);
        background: var(--error-background);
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
    return html`<aside aria-label=${t('notice.region')} aria-live="polite">
      ${this.notices.map((notice) => this.#notice(notice))}
    </aside>`;
  }

  #notice(notice: Notice): TemplateResult {
    const { tone, action } = notice;
    const text = textOf(notice.message);
    // A brief notice floats over the page, so that nothing moves when it disappears.
    if (tone === 'brief') return html`<p class="card brief">${text}</p>`;
    const dismiss = (): void => {
      emit(this, 'notice-dismiss', notice);
    };
    return html`<div class="card ${tone ?? ''}">
      ${tone === 'problem' ? html`<p role="alert">${text}</p>` : html`<p>${text}</p>`}
      ${action ? html`<button class="primary" @click=${action.run}>${t(action.label)}</button>` : nothing}
      <button class="quiet" aria-label=${t('notice.dismiss')} @click=${dismiss}>
        ${icon('close')}
      </button>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-notices': NoticesElement;
  }
  interface HTMLElementEventMap {
    'notice-dismiss': CustomEvent<Notice>;
  }
}
