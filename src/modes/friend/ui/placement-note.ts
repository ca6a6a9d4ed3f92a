import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/dialog.ts';
import type { Dialog } from '../../../ui/parts/dialog.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { t } from '../../../ui/text/messages.ts';
import type { FriendGame } from '../driver.ts';

/** What the player should know before Ready: that the game cannot be stored, or why it is a new one. */
@customElement('bs-placement-note')
export class PlacementNote extends AppElement {
  @property({ attribute: false }) view!: FriendGame;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    fields,
    css`
      .warning {
        color: var(--error);
        font-weight: 600;
      }
      button {
        min-height: 32px;
        margin-block: 2px;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { cannotBeStored, deadEnds, pauseMessage, wonAnotherByResignation } = this.view;
    const [old] = deadEnds;
    const why = old?.why ?? (wonAnotherByResignation && 'resigned');
    return html`${cannotBeStored ? html`<p class="warning">${t('friend.cannotStore')}</p>` : nothing}
      ${why && !pauseMessage ? html`<p class="message">${t(`friend.replaces.${why}`)}</p>` : nothing}
      ${old ? html`<button @click=${this.#deleteCopies}>${t('friend.deleteCopy')}</button>` : nothing}
      <bs-dialog
        heading=${t('friend.deleteCopy.heading', { count: deadEnds.length })}
        confirmLabel=${t('common.delete')}
      >
        <p>${t('friend.deleteCopy.advice')}</p>
      </bs-dialog>`;
  }

  readonly #deleteCopies = async (): Promise<void> => {
    if (!(await this.dialog.show())) return;
    // The button is about to go, so focus moves to the heading of the screen that it is in.
    (this.getRootNode() as ShadowRoot).querySelector('h1')?.focus({ preventScroll: true });
    await this.view.deleteDeadEnds();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-placement-note': PlacementNote;
  }
}
