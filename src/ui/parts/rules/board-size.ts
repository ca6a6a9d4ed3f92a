import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MAX_BOARD_SIDE, withoutIslands, type Board } from '../../../rules/board.ts';
import { boardSizeLabel } from '../../text/labels.ts';
import { t } from '../../text/messages.ts';
import { announce } from '../announcement.ts';
import { AppElement } from '../app-element.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';
import { isValidBoardDimension, type RulesForm } from './rules-form.ts';

/**
 * The fields for a board's size. If the rules cannot be played, the reason is shown. It goes above
 * the fields, so that it does not move them from their place at the bottom of the dialog.
 *
 * @slot - an extra field or button, beside the size fields
 */
@customElement('bs-board-size')
export class BoardSize extends AppElement {
  /** The rules being edited: `editedRules` is what the fields hold, and `refusal` why it is unplayable. */
  @property({ attribute: false }) form!: RulesForm;

  /** The field that has focus and has not been typed in. */
  #untouchedField: HTMLInputElement | undefined;

  static override styles = [
    controls,
    fields,
    css`
      .row {
        display: flex;
        flex-wrap: wrap;
        gap: 0.4rem 8px;
        align-items: end;
      }
      .field {
        flex: 1 1 4rem;
        max-width: 7rem;
      }
      ::slotted(*) {
        flex: 2 1 6rem;
      }
      .error-message > span,
      button {
        margin-bottom: 0.4rem;
      }
      [aria-invalid='true'] {
        border-color: var(--error);
      }
    `,
  ];

  /** Selects the focused field's text again. Chromium deselects it when the error text changes. */
  protected override update(changed: PropertyValues): void {
    const field = this.#untouchedField;
    super.update(changed);
    field?.select();
  }

  protected override render(): TemplateResult {
    const { reason, nearestPlayableBoard } = this.form.refusal ?? {};
    return html`<p class="error-message" role="alert">${announce(reason)}</p>
      ${nearestPlayableBoard ? html`<button @click=${this.#useBoard.bind(this, nearestPlayableBoard)}>${t('rules.useBoard', { size: boardSizeLabel(nearestPlayableBoard) })}</button>` : nothing}
      <div class="row">${this.#field('rows')} ${this.#field('cols')}<slot></slot></div>`;
  }

  #field(dimension: 'rows' | 'cols'): TemplateResult {
    const { editedRules, refusal } = this.form;
    const change = ({ target }: Event): void => {
      // A map with islands has a fixed size, so changing the size removes the islands.
      const board = {
        ...withoutIslands(editedRules.board),
        [dimension]: (target as HTMLInputElement).valueAsNumber,
      };
      this.form.propose({ ...editedRules, board });
    };
    return html`<div class="field">
      <label class="caps-label" for=${dimension}>${t(`rules.${dimension}`)}</label>
      <input
        id=${dimension}
        type="number"
        inputmode="numeric"
        min="1"
        max=${MAX_BOARD_SIDE}
        aria-invalid=${Boolean(refusal?.nearestPlayableBoard) || !isValidBoardDimension(editedRules.board[dimension])}
        .value=${String(editedRules.board[dimension]).replace('NaN', '')}
        @change=${change}
        @focus=${this.#selectOnFocus}
        @input=${this.#clearUntouchedField}
        @blur=${this.#clearUntouchedField}
      />
    </div>`;
  }

  #useBoard(board: Board): void {
    this.form.propose({ ...this.form.editedRules, board });
    // The pressed button is about to be removed, so focus moves. A button is preferred, because a
    // field would bring up a phone's keyboard.
    (this.querySelector('button') ?? this.renderRoot.querySelector('input'))?.focus();
  }

  /** Selects a size when its field gets focus, so that typing replaces it. */
  #selectOnFocus({ target }: Event): void {
    this.#untouchedField = target as HTMLInputElement;
    this.#untouchedField.select();
  }

  #clearUntouchedField(): void {
    this.#untouchedField = undefined;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-board-size': BoardSize;
  }
}
