import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import { icon } from './art/icons.ts';
import './dialog.ts';
import type { Dialog } from './dialog.ts';
import './help-contents.ts';
import { controls } from './styles/controls.styles.ts';

/** Opens the help, also when `?` is pressed anywhere but in a text field or a dialog. */
@customElement('bs-help-button')
export class HelpButton extends AppElement {
  /** Shows its name beside the icon. */
  @property({ type: Boolean }) labelled = false;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = controls;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#showOnKey, { signal: this.disconnectSignal });
  }

  protected override render(): TemplateResult {
    const title = t('help.title');
    return html`<button class="quiet" aria-label=${title} title=${title} @click=${this.#show}>
        ${icon('help')} ${this.labelled ? title : nothing}
      </button>
      <bs-dialog heading=${title}><bs-help></bs-help></bs-dialog>`;
  }

  readonly #show = (): void => void this.dialog.show();

  readonly #showOnKey = (event: KeyboardEvent): void => {
    const usesKeys = (node: EventTarget): boolean =>
      node instanceof Element && node.matches('input, textarea, dialog');
    if (event.key === '?' && !event.composedPath().some(usesKeys)) this.#show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-help-button': HelpButton;
  }
}
