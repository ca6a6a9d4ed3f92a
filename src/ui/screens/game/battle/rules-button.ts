import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Rules } from '../../../../rules/rules.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { icon } from '../../../parts/art/icons.ts';
import '../../../parts/dialog.ts';
import type { Dialog } from '../../../parts/dialog.ts';
import '../../../parts/rules/rules-guide.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { fields } from '../../../parts/styles/fields.styles.ts';
import { checkboxField } from '../../../parts/checkbox-field.ts';
import { ALWAYS_AIM } from '../../../settings.ts';
import { boardSize, ruleSetLabel } from '../../../text/labels.ts';
import { t } from '../../../text/messages.ts';

/** The battle's title. Pressing it shows the rules in force, and the setting to confirm shots. */
@customElement('bs-rules-button')
export class RulesButton extends AppElement {
  @property() heading = '';
  @property({ attribute: false }) rules!: Rules;

  /** The guide draws a board, so it is rendered only while the dialog is open. */
  @state() private opened = false;

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [
    controls,
    fields,
    css`
      :host {
        flex: 1;
        min-width: 0;
        container-type: inline-size;
      }
      h1 {
        display: flex;
      }
      button.quiet {
        padding: 0 0.3rem;
        outline-offset: -3px;
        font: 700 clamp(0.85rem, 7.7cqw, 1.2rem) / 1.15 var(--display-font);
        text-align: start;
      }
      h1 span {
        display: -webkit-box;
        overflow: hidden;
        overflow-wrap: anywhere;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
      .icon {
        width: 0.8em;
        rotate: -90deg;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { rules, settings } = this;
    const values = { rules: ruleSetLabel(rules.name), size: boardSize(rules.board) };
    return html`<h1>
        <button
          class="quiet"
          title=${t('battle.rulesInForce')}
          aria-haspopup="dialog"
          @click=${this.#show}
        >
          <span>${this.heading}</span> ${icon('back')}
        </button>
      </h1>
      <bs-dialog heading=${t('rules.nameAndSize', values)}>
        ${this.opened ? html`<bs-rules-guide .rules=${rules}></bs-rules-guide>` : nothing}
        ${checkboxField(t('common.confirmShots'), settings.get(ALWAYS_AIM) ?? false, (on) => void settings.set(ALWAYS_AIM, on))}
      </bs-dialog>`;
  }

  readonly #show = async (): Promise<void> => {
    this.opened = true;
    await this.dialog.show();
    this.opened = false;
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rules-button': RulesButton;
  }
}
