import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Rules, Torpedoes } from '../../../rules/rules.ts';
import { MAX_TORPEDOES } from '../../../rules/schema.ts';
import { torpedoesNeeded } from '../../../rules/validate.ts';
import { announce, type Announcement } from '../../../ui/parts/announcement.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { ignoreSecondTap } from '../../../ui/parts/double-tap.ts';
import '../../../ui/parts/rules/rules-picker.ts';
import type { RulesPicker } from '../../../ui/parts/rules/rules-picker.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { checkboxField } from '../../../ui/parts/checkbox-field.ts';
import { t } from '../../../ui/text/messages.ts';
import type { TorpedoGame } from '../driver.ts';

/** Chooses the board, torpedoes and aids for a new game. The open game is not changed. */
@customElement('bs-torpedo-options')
export class TorpedoOptions extends AppElement {
  @property({ attribute: false }) view!: TorpedoGame;

  @state() private rules!: Rules;
  @state() private torpedoes: Torpedoes = { count: 0, hydrophone: false, returned: false };
  @state() private refusal: Announcement | undefined;

  @query('bs-rules-picker') private picker!: RulesPicker;

  static override styles = [
    controls,
    fields,
    css`
      :host {
        display: grid;
        gap: 0.5rem;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    this.rules = this.view.rules;
    this.torpedoes = this.rules.torpedoes ?? this.torpedoes;
  }

  protected override render(): TemplateResult {
    return html`<bs-rules-picker boardOnly .rules=${this.rules} @rules-change=${this.#onRules}>
        <div class="field">
          <label class="caps-label" for="count">${t('torpedo.torpedoes')}</label>
          <input
            id="count"
            type="number"
            min="1"
            max=${MAX_TORPEDOES}
            value=${this.torpedoes.count}
            @change=${this.#onCount}
          />
        </div>
      </bs-rules-picker>
      ${this.#aid('hydrophone')} ${this.#aid('returned')}
      ${this.refusal ? html`<p class="refusal" role="alert">${announce(this.refusal)}</p>` : nothing}
      <button class="primary" @click=${this.#start}>${t('torpedo.options.start')}</button>`;
  }

  #aid(aid: 'hydrophone' | 'returned'): TemplateResult {
    return checkboxField(t(`torpedo.options.${aid}`), this.torpedoes[aid], (on) => {
      this.torpedoes = { ...this.torpedoes, [aid]: on };
    });
  }

  readonly #onRules = ({ detail }: CustomEvent<Rules>): void => {
    this.rules = detail;
  };

  readonly #onCount = ({ target }: Event): void => {
    this.torpedoes = { ...this.torpedoes, count: (target as HTMLInputElement).valueAsNumber };
  };

  readonly #start = (): void => {
    ignoreSecondTap();
    if (!this.picker.confirm()) return;
    const rules = { ...this.rules, torpedoes: this.torpedoes };
    const { count } = this.torpedoes;
    const [min, max] = [torpedoesNeeded(rules), MAX_TORPEDOES];
    if (Number.isInteger(count) && count >= min && count <= max)
      void this.view.changeOptions(rules);
    else this.refusal = { text: t('torpedo.options.badCount', { min, max }) };
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-torpedo-options': TorpedoOptions;
  }
}
