import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { REACTIONS, type ReactionId, type Reactions } from '../../../match/remote/reactions.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { checkboxField } from '../../../ui/parts/checkbox-field.ts';
import '../../../ui/parts/dialog.ts';
import type { Dialog } from '../../../ui/parts/dialog.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { REACTIONS_MUTED } from '../../friend-settings.ts';
import { reactionPicture } from './reaction-pictures.ts';

/** Sends one of six reactions, and shows the friend's in a bubble over the nearest positioned ancestor. */
@customElement('bs-reaction-button')
export class ReactionButton extends AppElement {
  @property({ attribute: false }) reactions!: Reactions;
  @property() friendName = '';

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    fields,
    css`
      :host {
        flex: none;
      }
      .reaction {
        flex: none;
        width: var(--reaction-size, 26px);
        forced-color-adjust: none;
      }
      button.open {
        min-width: 40px;
        min-height: 32px;
        padding: 0;
      }
      .bubble {
        --reaction-size: 48px;
        position: absolute;
        inset-block: -6px auto;
        inset-inline: auto 0;
        z-index: 4;
        display: flex;
        gap: 6px;
        align-items: center;
        width: max-content;
        max-width: min(15rem, 70vw);
        padding-block: 4px;
        padding-inline: 6px 12px;
        border: 2px solid var(--accent);
        border-radius: 30px;
        font-size: 0.95rem;
        line-height: 1.15;
        overflow-wrap: anywhere;
        pointer-events: none;
        animation: appear 0.2s ease-out;
      }
      .bubble small {
        display: block;
      }
      .choices {
        --reaction-size: 48px;
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.5rem), 1fr));
        gap: 6px;
      }
      .choices button {
        flex-direction: column;
        gap: 2px;
        padding: 8px 2px;
        font-size: 0.85rem;
      }
      bs-dialog {
        --dialog-width: 22rem;
        font-size: 1rem;
      }
      @keyframes appear {
        from {
          opacity: 0;
          scale: 0.6;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const sent = this.reactions.shownBy('us');
    const label = t('reactions.title');
    return html`<button
        class="open"
        aria-label=${label}
        title=${label}
        aria-haspopup="dialog"
        aria-disabled=${sent !== undefined}
        @click=${this.#open}
      >
        ${sent ? reactionPicture(sent.id) : smile(this.#muted)}
      </button>
      <div aria-live="polite">${this.#bubble()}</div>
      <bs-dialog heading=${label}>
        <div class="choices">${REACTIONS.map((id) => this.#choice(id))}</div>
        ${checkboxField(t('reactions.mute'), this.#muted, (muted) => void this.settings.set(REACTIONS_MUTED, muted))}
      </bs-dialog>`;
  }

  get #muted(): boolean {
    return this.settings.get(REACTIONS_MUTED) ?? false;
  }

  #choice(id: ReactionId): TemplateResult {
    const send = (): void => {
      this.reactions.send(id);
      this.dialog.close();
    };
    return html`<button @click=${send}>${reactionPicture(id)} ${t(`reaction.${id}`)}</button>`;
  }

  #bubble(): unknown {
    const received = this.reactions.shownBy('them');
    if (!received || this.#muted) return nothing;
    const bubble = html`<p class="bubble card">
      ${reactionPicture(received.id)}
      <span>
        <small class="muted">${rich('reactions.from', { name: this.friendName })}</small>
        <b>${t(`reaction.${received.id}`)}</b>
      </span>
    </p>`;
    return keyed(received, bubble);
  }

  readonly #open = (): void => {
    if (!this.reactions.shownBy('us')) void this.dialog.show();
  };
}

const smile = (crossedOut: boolean): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 2.5a9.5 9.5 0 1 0 .01 0M9 9.5v.5m6-.5v.5M8 14q4 4.5 8 0" />
    <path d=${crossedOut ? 'M2 2l20 20' : nothing} />
  </svg>`;

declare global {
  interface HTMLElementTagNameMap {
    'bs-reaction-button': ReactionButton;
  }
}
