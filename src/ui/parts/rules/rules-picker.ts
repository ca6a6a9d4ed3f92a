import { nearestBoard } from '../../../rules/nearest-board.ts';
import { sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { deepEqual } from '../../../game/canonical-json.ts';
import { MAX_BOARD_SIDE, type Board } from '../../../rules/board.ts';
import { packFleet } from '../../../rules/fit.ts';
import { CLASSIC, CUSTOM, RULE_SETS } from '../../../rules/rule-sets.ts';
import type { Rules } from '../../../rules/rules.ts';
import { announce, type Announcement } from '../announcement.ts';
import { controls } from '../styles/controls.styles.ts';
import { emit } from '../emit.ts';
import { fields } from '../styles/fields.styles.ts';
import { AppElement } from '../app-element.ts';
import { CUSTOM_RULES } from '../../settings.ts';
import { boardSize, ruleSetLabel } from '../../text/labels.ts';
import './fleet-editor.ts';
import './rules-guide.ts';
import { pickerStyles } from './rules-picker.styles.ts';

/** Rules that cannot be played, and the nearest board on which they could be. */
interface RefusedRules {
  readonly rules: Rules;
  readonly reason: Announcement;
  readonly nearest?: Board | undefined;
}

const isBoardLength = (dimension: number): boolean =>
  Number.isInteger(dimension) && dimension >= 1 && dimension <= MAX_BOARD_SIDE;

const isBoardSize = ({ rows, cols }: Board): boolean => isBoardLength(rows) && isBoardLength(cols);

/**
 * Chooses a rule set and a board. Only rules that can be played are passed on; other input stays in
 * its field with the reason, so that the player can go on to correct the other dimension.
 *
 * @slot - one more field, such as the computer's level
 * @slot about - a line about that field
 * @fires rules-change - playable rules were chosen
 * @fires refusal-change - rules that cannot be played were entered, or with `null` were corrected
 */
@customElement('bs-rules-picker')
export class RulesPicker extends AppElement {
  @property({ attribute: false }) rules: Rules = CLASSIC;
  /** What `refusal-change` last gave, on an earlier visit. It is shown again, with its reason. */
  @property({ attribute: false }) lastRefused: Rules | null | undefined;
  /** Leaves out the choice of rule set. */
  @property({ type: Boolean }) boardOnly = false;

  /** Set when a rule set is picked, until the player has read about it. */
  @state() private explaining = false;
  @state() private refused: RefusedRules | undefined;

  /** The size field that has focus and has not been typed in. */
  #untouchedField: HTMLInputElement | undefined;

  static override styles = [controls, fields, pickerStyles];

  /** Whether the fields hold playable rules. If not, announces the reason again. */
  confirm(): boolean {
    if (!this.refused) return true;
    this.refused = { ...this.refused, reason: { ...this.refused.reason } };
    this.renderRoot.querySelector('input')?.focus();
    return false;
  }

  get #shown(): Rules {
    return this.refused?.rules ?? this.rules;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated && this.lastRefused) this.refused = whyRefused(this.lastRefused);
  }

  /** Chromium drops the selection in the field just entered when the message beside it changes. */
  protected override update(changed: PropertyValues): void {
    const field = this.#untouchedField;
    super.update(changed);
    field?.select();
  }

  protected override render(): TemplateResult {
    const nearest = this.refused?.nearest;
    return html`<div class="fields">
        <div class="field" ?hidden=${this.boardOnly}>
          <label class="caps-label" for="rules">${t('rules.label')}</label>
          <select id="rules" @change=${this.#chooseRuleSet}>
            ${RULE_SETS.map(
              ({ name }) =>
                html`<option .selected=${name === this.#shown.name}>${ruleSetLabel(name)}</option>`,
            )}
          </select>
        </div>
        <slot></slot>
        ${this.#sizeField('rows')} ${this.#sizeField('cols')}
      </div>
      <slot name="about"></slot>
      ${this.refused ? html`<p class="refusal" role="alert">${announce(this.refused.reason)}</p>` : nothing}
      ${
        nearest
          ? html`<button @click=${this.#useNearest}>
              ${t('rules.useBoard', { size: boardSize(nearest) })}
            </button>`
          : nothing
      }
      ${this.#guide()}`;
  }

  #guide(): unknown {
    const rules = this.#shown;
    const editable = rules.name === CUSTOM.name;
    if (!this.explaining)
      return editable
        ? html`<button @click=${this.#edit}>${t('rules.editFleet')}</button>`
        : nothing;
    return html`<div class="guide card">
      ${editable ? html`<bs-fleet-editor .rules=${rules} @rules-change=${this.#onEdit}></bs-fleet-editor>` : nothing}
      <bs-rules-guide .rules=${rules}></bs-rules-guide>
      <button @click=${this.#closeGuide}>${t(editable ? 'common.done' : 'rules.gotIt')}</button>
    </div>`;
  }

  readonly #edit = (): void => {
    this.renderRoot.querySelector('select')?.focus();
    this.explaining = true;
  };

  readonly #closeGuide = (): void => {
    this.explaining = false;
    this.renderRoot.querySelector('select')?.focus();
  };

  readonly #onEdit = ({ detail }: CustomEvent<Rules>): void => {
    void this.settings.set(CUSTOM_RULES, this.#storable(detail));
    this.#propose(detail);
  };

  #sizeField(dimension: keyof Board): TemplateResult {
    const change = ({ target }: Event): void => {
      const board = {
        ...this.#shown.board,
        [dimension]: (target as HTMLInputElement).valueAsNumber,
      };
      this.#propose({ ...this.#shown, board });
    };
    return html`<div class="field ${dimension}">
      <label class="caps-label" for=${dimension}>${t(`rules.${dimension}`)}</label>
      <input
        id=${dimension}
        type="number"
        inputmode="numeric"
        min="1"
        max=${MAX_BOARD_SIDE}
        aria-invalid=${Boolean(this.refused?.nearest) || !isBoardLength(this.#shown.board[dimension])}
        .value=${String(this.#shown.board[dimension]).replace('NaN', '')}
        @change=${change}
        @focus=${this.#selectOnFocus}
        @input=${this.#selectOnFocus}
        @blur=${this.#selectOnFocus}
      />
    </div>`;
  }

  /** Selects a size when its field gets focus, so that typing replaces it. */
  readonly #selectOnFocus = ({ type, target }: Event): void => {
    this.#untouchedField = type === 'focus' ? (target as HTMLInputElement) : undefined;
    this.#untouchedField?.select();
  };

  readonly #chooseRuleSet = ({ target }: Event): void => {
    const chosen = RULE_SETS[(target as HTMLSelectElement).selectedIndex];
    const custom = this.settings.get(CUSTOM_RULES) ?? CUSTOM;
    if (chosen)
      this.#propose({ ...(chosen === CUSTOM ? custom : chosen), board: this.#shown.board });
    this.explaining = true;
  };

  readonly #useNearest = (): void => {
    if (this.refused?.nearest) this.#propose({ ...this.#shown, board: this.refused.nearest });
    this.renderRoot.querySelector('select')?.focus();
  };

  #propose(rules: Rules): void {
    const wasRefused = this.refused !== undefined;
    this.refused = whyRefused(rules);
    if (this.refused || wasRefused)
      emit(this, 'refusal-change', this.refused ? this.#storable(rules) : null);
    if (!this.refused && !deepEqual(rules, this.rules)) emit(this, 'rules-change', rules);
  }

  /** A size such as 0 or 30 would make the whole stored value unreadable, so the last good one is used. */
  #storable(rules: Rules): Rules {
    return isBoardSize(rules.board) ? rules : { ...rules, board: this.rules.board };
  }
}

function whyRefused(rules: Rules): RefusedRules | undefined {
  if (!isBoardSize(rules.board))
    return { rules, reason: { text: t('rules.badSize', { max: MAX_BOARD_SIDE }) } };
  const { error } = packFleet(rules);
  if (!error) return undefined;
  const nearest = nearestBoard(rules);
  const text = sentences(
    t(`rules.${error}`, { size: boardSize(rules.board) }),
    nearest ? t('rules.nearestBoard', { size: boardSize(nearest) }) : t('rules.noBoard'),
  );
  return { rules, reason: { text }, nearest };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rules-picker': RulesPicker;
  }
  interface HTMLElementEventMap {
    'rules-change': CustomEvent<Rules>;
    'refusal-change': CustomEvent<Rules | null>;
  }
}
