import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { dotList } from '../../text/format.ts';
import { ruleSetLabel } from '../../text/labels.ts';
import { boardLabel } from '../../text/maps.ts';
import { t, withMessages } from '../../text/messages.ts';
import { announce } from '../announcement.ts';
import { AppElement } from '../app-element.ts';
import { icon } from '../art/icons.ts';
import { badgeStyles } from '../badge.ts';
import '../dialog.ts';
import type { Dialog } from '../dialog.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';
import type { RulesForm } from './rules-form.ts';

/** An option specific to a game mode, such as the computer's difficulty level. */
export interface ExtraOption {
  /** The name of the current choice, shown on the button. */
  readonly name: string;
  readonly picture: TemplateResult;
  /** Renders the option's controls in the dialog. */
  readonly choices: () => unknown;
}

/** A button that summarises a new game's options and opens the options dialog. */
@customElement('bs-game-options')
export class GameOptions extends AppElement {
  /** The rules being chosen. `form.refusal` is set while they cannot be played. */
  @property({ attribute: false }) form!: RulesForm;
  @property({ attribute: false }) extra: ExtraOption | undefined;

  @state() private isOpen = false;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    fields,
    badgeStyles,
    css`
      :host {
        --badge-size: 40px;
        display: block;
      }
      bs-dialog {
        --dialog-width: 36rem;
      }
      button {
        gap: 8px;
        width: 100%;
        padding: 3px 8px;
        border-radius: 14px;
        font-size: 0.92rem;
        line-height: 1.2;
        text-align: start;
      }
      button > span {
        flex: 1;
        display: grid;
      }
      .error-message > span {
        margin-top: 0.3rem;
      }
    `,
  ];

  /** Whether the chosen rules are playable. If not, opens the options dialog. */
  reportValidity(): boolean {
    if (this.form.refusal) void this.#open();
    return !this.form.refusal;
  }

  protected override render(): TemplateResult {
    const { form, extra, isOpen } = this;
    const { name, board } = form.lastPlayableRules;
    return html`<button aria-haspopup="dialog" @click=${this.#open}>
        ${extra?.picture}
        <span>
          <span class="caps-label">${t('rules.options')}</span>
          ${dotList([extra?.name, ruleSetLabel(name), boardLabel(board)])}
        </span>
        ${icon('sliders')}
      </button>
      <p class="error-message" role="alert">${isOpen ? nothing : announce(form.refusal?.reason)}</p>
      <bs-dialog tall heading=${t('rules.options')}>
        ${isOpen ? html`<bs-rules-picker .form=${form} .extraChoices=${extra?.choices} @options-done=${this.#close}></bs-rules-picker>` : nothing}
      </bs-dialog>`;
  }

  readonly #open = async (): Promise<void> => {
    // The picker and its translations (the `secondaryScreens` group) are loaded on first use.
    await withMessages('secondaryScreens', import('./rules-picker.ts'));
    if (this.isOpen) return;
    this.isOpen = true;
    await this.dialog.show();
    this.isOpen = false;
  };

  readonly #close = (): void => {
    this.dialog.close();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-game-options': GameOptions;
  }
}
