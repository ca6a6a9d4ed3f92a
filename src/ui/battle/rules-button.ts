import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Rules } from '../../rules/rules.ts';
import { icon } from '../art/icons.ts';
import { controls } from '../parts/controls.styles.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import { fields } from '../parts/fields.styles.ts';
import { Screen } from '../parts/screen.ts';
import { ALWAYS_AIM } from '../preferences.ts';
import { boardSize } from '../wording/words.ts';

/** The battle's title, which opens the rules in force and the choice to confirm shots. */
@customElement('bs-rules-button')
export class RulesButton extends Screen {
  @property() heading = '';
  @property({ attribute: false }) rules!: Rules;

  @state() alwaysAim = false;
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
        font: 700 clamp(0.85rem, 7.7cqw, 1.2rem) / 1.15 var(--display);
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

  protected override async firstUpdated(): Promise<void> {
    this.alwaysAim = (await this.services.settings.get(ALWAYS_AIM)) ?? false;
  }

  protected override render(): TemplateResult {
    return html`<h1>
        <button class="quiet" title="Rules in force" aria-haspopup="dialog" @click=${this.#show}>
          <span>${this.heading}</span> ${icon('back')}
        </button>
      </h1>
      <bs-dialog heading="${this.rules.name}, ${boardSize(this.rules.board)}">
        ${this.opened ? html`<bs-rules-guide .rules=${this.rules}></bs-rules-guide>` : nothing}
        <label class="switch">
          <input type="checkbox" .checked=${this.alwaysAim} @change=${this.#toggleAim} />
          Confirm shots: the first tap aims, the second fires
        </label>
      </bs-dialog>`;
  }

  readonly #show = async (): Promise<void> => {
    await import('../rule-sets/rules-guide.ts');
    this.opened = true;
    await this.dialog.show();
    this.opened = false;
  };

  readonly #toggleAim = (): void => {
    this.alwaysAim = !this.alwaysAim;
    void this.services.settings.set(ALWAYS_AIM, this.alwaysAim);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rules-button': RulesButton;
  }
}
