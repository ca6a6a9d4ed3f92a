import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { icon } from '../art/icons.ts';
import { controls } from './controls.styles.ts';
import './dialog.ts';
import type { Dialog } from './dialog.ts';
import { Screen } from './screen.ts';

const TITLE = 'How to play';

/** Opens the help, also when `?` is pressed anywhere but in a text field or a dialog. */
@customElement('bs-help-button')
export class HelpButton extends Screen {
  @property({ type: Boolean }) labelled = false;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = controls;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#showOnKey, { signal: this.left });
  }

  protected override render(): TemplateResult {
    return html`<button class="quiet" aria-label=${TITLE} title=${TITLE} @click=${this.#show}>
        ${icon('help')} ${this.labelled ? TITLE : nothing}
      </button>
      <bs-dialog heading=${TITLE}><bs-help></bs-help></bs-dialog>`;
  }

  readonly #show = async (): Promise<void> => {
    await import('./help.ts');
    await this.dialog.show();
  };

  readonly #showOnKey = (event: KeyboardEvent): void => {
    const isTaken = (node: EventTarget): boolean =>
      node instanceof Element && node.matches('input, textarea, dialog');
    if (event.key === '?' && !event.composedPath().some(isTaken)) void this.#show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-help-button': HelpButton;
  }
}
