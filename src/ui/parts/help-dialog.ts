import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Rules } from '../../rules/rules.ts';
import { withMessages, t } from '../text/messages.ts';
import { AppElement } from './app-element.ts';
import './dialog.ts';
import type { Dialog } from './dialog.ts';

/** The help dialog. It opens on `show`, or when `?` is pressed outside a text field or a dialog. */
@customElement('bs-help-dialog')
export class HelpDialog extends AppElement {
  /** The rules of the current game, if there is one. */
  @property({ attribute: false }) rules: Rules | undefined;

  @query('bs-dialog') private dialog!: Dialog;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.#showOnKey, { signal: this.disconnectSignal });
  }

  /** If the keyboard opened the help, the keyboard shortcuts are listed even on a touch screen. */
  async show(openedByKeyboard = false): Promise<void> {
    // The contents, and the part of the translations that they use, are loaded on first use.
    await withMessages('secondaryScreens', import('./help-contents.ts'));
    this.dialog.renderContents = () =>
      html`<bs-help .rules=${this.rules} ?alwaysListsShortcuts=${openedByKeyboard}></bs-help>`;
    await this.dialog.show();
  }

  protected override render(): TemplateResult {
    return html`<bs-dialog heading=${t('help.title')}></bs-dialog>`;
  }

  readonly #showOnKey = (event: KeyboardEvent): void => {
    const isFieldOrDialog = (node: EventTarget): boolean =>
      node instanceof Element && node.matches('input, textarea, dialog');
    if (event.key === '?' && !event.composedPath().some(isFieldOrDialog)) void this.show(true);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-help-dialog': HelpDialog;
  }
}
