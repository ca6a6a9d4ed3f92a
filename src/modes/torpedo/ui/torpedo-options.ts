import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Torpedoes } from '../../../rules/rules.ts';
import { MAX_TORPEDOES } from '../../../rules/schema.ts';
import { torpedoesNeeded } from '../../../rules/validate.ts';
import { announce, type Announcement } from '../../../ui/parts/announcement.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { checkboxField } from '../../../ui/parts/checkbox-field.ts';
import '../../../ui/parts/rules/board-size.ts';
import { RulesForm } from '../../../ui/parts/rules/rules-form.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { ignoreSecondTap } from '../../../ui/parts/tap-guard.ts';
import { t } from '../../../ui/text/messages.ts';
import type { TorpedoGame } from '../driver.ts';

/** Chooses the board, torpedoes and aids for a new game. The open game is not changed. */
@customElement('bs-torpedo-options')
export class TorpedoOptions extends AppElement {
  @property({ attribute: false }) view!: TorpedoGame;

  @state() private torpedoes: Torpedoes = { count: 0, hydrophone: false, returned: false };
  @state() private errorMessage: Announcement | undefined;

  #rulesForm!: RulesForm;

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
    this.#rulesForm = new RulesForm(this.view);
    this.torpedoes = this.view.rules.torpedoes ?? this.torpedoes;
  }

  protected override render(): TemplateResult {
    return html`<bs-board-size .form=${this.#rulesForm}>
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
      </bs-board-size>
      ${this.#aid('hydrophone')} ${this.#aid('returned')}
      ${this.errorMessage ? html`<p class="error-message" role="alert">${announce(this.errorMessage)}</p>` : nothing}
      <button class="primary" @click=${this.#start}>${t('torpedo.options.start')}</button>`;
  }

  #aid(aid: 'hydrophone' | 'returned'): TemplateResult {
    return checkboxField(t(`torpedo.options.${aid}`), this.torpedoes[aid], (on) => {
      this.torpedoes = { ...this.torpedoes, [aid]: on };
    });
  }

  readonly #onCount = ({ target }: Event): void => {
    this.torpedoes = { ...this.torpedoes, count: (target as HTMLInputElement).valueAsNumber };
  };

  readonly #start = (): void => {
    ignoreSecondTap();
    if (!this.#rulesForm.reportValidity()) return;
    const rules = { ...this.#rulesForm.lastPlayableRules, torpedoes: this.torpedoes };
    const { count } = this.torpedoes;
    const [min, max] = [torpedoesNeeded(rules), MAX_TORPEDOES];
    if (Number.isInteger(count) && count >= min && count <= max)
      void this.view.changeOptions(rules);
    else this.errorMessage = { text: t('torpedo.options.badCount', { min, max }) };
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-torpedo-options': TorpedoOptions;
  }
}
