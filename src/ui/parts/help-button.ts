import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Rules } from '../../rules/rules.ts';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { icon } from './art/icons.ts';
import './help-dialog.ts';
import type { HelpDialog } from './help-dialog.ts';
import { controls } from './styles/controls.styles.ts';

/** A button that opens the help dialog. */
@customElement('bs-help-button')
export class HelpButton extends AppElement {
  /** Shows the button's label beside the icon. */
  @property({ type: Boolean }) labelled = false;
  @property({ attribute: false }) rules: Rules | undefined;

  @query('bs-help-dialog') private help!: HelpDialog;

  static override styles = controls;

  protected override render(): TemplateResult {
    const title = t('help.title');
    return html`<button class="quiet" aria-label=${title} title=${title} @click=${this.#show}>
        ${icon('help')} ${this.labelled ? title : nothing}
      </button>
      <bs-help-dialog .rules=${this.rules}></bs-help-dialog>`;
  }

  /** A click count of 0 means that the keyboard was used, so the help then lists the keys. */
  readonly #show = ({ detail: clicks }: MouseEvent): void => void this.help.show(clicks === 0);
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-help-button': HelpButton;
  }
}
