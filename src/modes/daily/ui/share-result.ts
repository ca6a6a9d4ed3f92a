import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Game } from '../../../game/game.ts';
import { dayOf, type Day } from '../../../missions/days.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/copy-field.ts';
import '../../../ui/parts/dialog.ts';
import type { Dialog } from '../../../ui/parts/dialog.ts';
import { localNow } from '../../../ui/parts/local-now.ts';
import { Grading } from '../../../ui/parts/review/grading.ts';
import { reviewLinkField, shareButtonStyles } from '../../../ui/parts/review/share-button.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { analystContext, type Analyst } from '../../../ui/services.ts';
import { t } from '../../../ui/text/messages.ts';
import { resultText } from './score.ts';

/** Offers a Daily's result as text and, once its day is over, a link to its review. */
@customElement('bs-share-result')
export class ShareResult extends AppElement {
  @consume({ context: analystContext })
  private analyst!: Analyst;

  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) day!: Day;
  @property({ type: Number }) hints = 0;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [controls, shareButtonStyles];

  protected override render(): TemplateResult {
    return html`<button class="primary" aria-haspopup="dialog" @click=${this.#share}>
        ${t('common.share')}
      </button>
      <bs-dialog heading=${t('daily.share.heading')}></bs-dialog>`;
  }

  readonly #share = async (): Promise<void> => {
    const { game, day, hints } = this;
    const grading = new Grading(game, [0]);
    await grading.run(this.analyst, this.disconnectSignal);
    const text = resultText(game, day, hints, grading.summaryOf(0)?.meanQuality);
    const link =
      day < dayOf(localNow())
        ? reviewLinkField({ game, side: 0, hints }, false, this.settings)
        : html`<p class="muted">${t('daily.share.linkLater')}</p>`;
    this.dialog.renderContents = () =>
      html`<bs-copy-field
          label=${t('daily.share.result')}
          multiline
          prominent
          .text=${text}
        ></bs-copy-field>
        ${link}`;
    await this.dialog.show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-share-result': ShareResult;
  }
}
