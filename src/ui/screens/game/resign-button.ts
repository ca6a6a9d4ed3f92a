import { html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { bothCommitted } from '../../../game/game.ts';
import type { Side } from '../../../game/record.ts';
import type { GameView } from '../../game-view.ts';
import { AppElement } from '../../parts/app-element.ts';
import { icon } from '../../parts/art/icons.ts';
import '../../parts/dialog.ts';
import type { Dialog } from '../../parts/dialog.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import { sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { perspectiveOf } from '../../text/perspective.ts';

/** Resigns, after a confirmation dialog. */
@customElement('bs-resign-button')
export class ResignButton extends AppElement {
  @property({ attribute: false }) view!: GameView;

  /** The side that pressed the button. On a shared device the turn may pass while the dialog is open. */
  @state() private side: Side = 0;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = controls;

  protected override render(): TemplateResult {
    const { byName, names } = perspectiveOf(this.view);
    const label = t('common.resign');
    const advice = sentences(
      byName && t('game.givesUp', { name: names[this.side] }),
      t(bothCommitted(this.view.game) ? 'save.resign.advice' : 'game.callOff'),
    );
    return html`<button class="quiet" aria-label=${label} title=${label} @click=${this.#resign}>
        ${icon('flag')}
      </button>
      <bs-dialog heading=${t('save.resign.heading')} action=${label}><p>${advice}</p></bs-dialog>`;
  }

  readonly #resign = async (): Promise<void> => {
    this.side = this.view.side;
    if (await this.dialog.show()) await this.view.resign(this.side);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-resign-button': ResignButton;
  }
}
