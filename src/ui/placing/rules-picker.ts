import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { deepEqual } from '../../game/canonical-json.ts';
import { MAX_BOARD_SIDE, type Board } from '../../rules/board.ts';
import { packFleet } from '../../rules/fit.ts';
import { CLASSIC, CUSTOM, RULE_SETS } from '../../rules/rule-sets.ts';
import type { Rules } from '../../rules/rules.ts';
import { announce, type Announcement } from '../parts/announcement.ts';
import { controls } from '../parts/controls.styles.ts';
import { emit } from '../parts/emit.ts';
import { fields } from '../parts/fields.styles.ts';
import { Screen } from '../parts/screen.ts';
import { CUSTOM_RULES } from '../setups.ts';
import { boardSize } from '../wording/words.ts';
import { pickerStyles } from './rules-picker.styles.ts';

const isSide = (side: number): boolean =>
  Number.isInteger(side) && side >= 1 && side <= MAX_BOARD_SIDE;

/**
 * Chooses a rule set and a board. Only rules that can be played are passed on; other input stays in
 * its field with the reason, so that the player can go on to correct the other one.
 *
 * @slot - one more field, such as the computer's level
 * @slot about - a line about that field
 * @fires rules-change - playable rules were chosen
 */
@customElement('bs-rules-picker')
export class RulesPicker extends Screen {
  @property({ attribute: false }) rules: Rules = CLASSIC;
  /** Leaves out the choice of rule set. */
  @property({ type: Boolean }) boardOnly = false;

  /** Set when a rule set is picked, until the player has read about it. */
  @state() private explaining = false;
  @state() private refused: { rules: Rules; reason?: Announcement; nearest?: Board } | undefined;

  /** The player's own rules as last edited, which outlast a game by other rules. */
  #custom = CUSTOM;
  /** The size field that has focus and has not been typed in. */
  #entered: HTMLInputElement | undefined;

  static override styles = [controls, fields, pickerStyles];

  /** Whether the fields hold playable rules. If not, says why once more. */
  confirm(): boolean {
    if (!this.refused) return true;
    this.refused = { ...this.refused, reason: this.refused.reason && { ...this.refused.reason } };
    this.renderRoot.querySelector('input')?.focus();
    return false;
  }

  get #shown(): Rules {
    return this.refused?.rules ?? this.rules;
  }

  protected override async firstUpdated(): Promise<void> {
    this.#custom = (await this.services.settings.get(CUSTOM_RULES)) ?? this.#custom;
  }

  /** Chromium drops the selection in the field just entered when the message beside it changes. */
  protected override update(changed: PropertyValues): void {
    const entered = this.#entered;
    super.update(changed);
    entered?.select();
  }

  protected override render(): TemplateResult {
    const nearest = this.refused?.nearest;
    return html`<div class="fields">
        <div class="field" ?hidden=${this.boardOnly}>
          <label class="eyebrow" for="rules">Rules</label>
          <select id="rules" @change=${this.#chooseRuleSet}>
            ${RULE_SETS.map(
              ({ name }) => html`<option .selected=${name === this.#shown.name}>${name}</option>`,
            )}
          </select>
        </div>
        <slot></slot>
        ${this.#sideField('rows', 'Rows')} ${this.#sideField('cols', 'Columns')}
      </div>
      <slot name="about"></slot>
      ${this.refused ? html`<p class="refusal" role="alert">${announce(this.refused.reason)}</p>` : nothing}
      ${
        nearest
          ? html`<button @click=${this.#useNearest}>Use ${boardSize(nearest)}</button>`
          : nothing
      }
      ${this.#guide()}`;
  }

  #guide(): unknown {
    const rules = this.#shown;
    const editable = rules.name === CUSTOM.name;
    if (!this.explaining)
      return editable ? html`<button @click=${this.#edit}>Edit the fleet</button>` : nothing;
    return html`<div class="guide card">
      ${editable ? html`<bs-fleet-editor .rules=${rules} @rules-change=${this.#onEdit}></bs-fleet-editor>` : nothing}
      <bs-rules-guide .rules=${rules}></bs-rules-guide>
      <button @click=${this.#putGuideAway}>${editable ? 'Done' : 'Got it'}</button>
    </div>`;
  }

  readonly #explain = async (): Promise<void> => {
    await Promise.all([
      import('../rule-sets/rules-guide.ts'),
      import('../rule-sets/fleet-editor.ts'),
    ]);
    this.explaining = true;
  };

  readonly #edit = (): void => {
    this.renderRoot.querySelector('select')?.focus();
    void this.#explain();
  };

  readonly #putGuideAway = (): void => {
    this.explaining = false;
    this.renderRoot.querySelector('select')?.focus();
  };

  readonly #onEdit = ({ detail }: CustomEvent<Rules>): void => {
    void this.services.settings.set(CUSTOM_RULES, (this.#custom = detail));
    this.#propose(detail);
  };

  #sideField(side: keyof Board, label: string): TemplateResult {
    const change = ({ target }: Event): void => {
      const board = { ...this.#shown.board, [side]: (target as HTMLInputElement).valueAsNumber };
      this.#propose({ ...this.#shown, board });
    };
    return html`<div class="field ${side}">
      <label class="eyebrow" for=${side}>${label}</label>
      <input
        id=${side}
        type="number"
        inputmode="numeric"
        min="1"
        max=${MAX_BOARD_SIDE}
        aria-invalid=${Boolean(this.refused?.nearest) || !isSide(this.#shown.board[side])}
        .value=${String(this.#shown.board[side]).replace('NaN', '')}
        @change=${change}
        @focus=${this.#track}
        @input=${this.#track}
        @blur=${this.#track}
      />
    </div>`;
  }

  /** A size is replaced whole, so it is selected on the way in. */
  readonly #track = ({ type, target }: Event): void => {
    this.#entered = type === 'focus' ? (target as HTMLInputElement) : undefined;
    this.#entered?.select();
  };

  readonly #chooseRuleSet = ({ target }: Event): void => {
    const chosen = RULE_SETS[(target as HTMLSelectElement).selectedIndex];
    if (chosen)
      this.#propose({ ...(chosen === CUSTOM ? this.#custom : chosen), board: this.#shown.board });
    void this.#explain();
  };

  readonly #useNearest = (): void => {
    if (this.refused?.nearest) this.#propose({ ...this.#shown, board: this.refused.nearest });
    this.renderRoot.querySelector('select')?.focus();
  };

  #propose(rules: Rules): void {
    if (!isSide(rules.board.rows) || !isSide(rules.board.cols)) {
      const text = `Rows and columns must be whole numbers from 1 to ${MAX_BOARD_SIDE}.`;
      this.refused = { rules, reason: { text } };
      return;
    }
    const packing = packFleet(rules);
    if (typeof packing === 'string') {
      this.refused = { rules };
      void import('./misfit.ts').then(({ explainMisfit }) => {
        if (this.refused?.rules === rules)
          this.refused = { rules, ...explainMisfit(rules, packing) };
      });
      return;
    }
    this.refused = undefined;
    if (!deepEqual(rules, this.rules)) emit(this, 'rules-change', rules);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rules-picker': RulesPicker;
  }
  interface HTMLElementEventMap {
    'rules-change': CustomEvent<Rules>;
  }
}
