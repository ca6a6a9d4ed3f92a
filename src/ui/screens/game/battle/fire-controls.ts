import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { AppElement } from '../../../parts/app-element.ts';
import { icon } from '../../../parts/art/icons.ts';
import { touchScreen } from '../../../parts/media.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { fields } from '../../../parts/styles/fields.styles.ts';
import { t } from '../../../text/messages.ts';
import type { FiringController } from './firing-controller.ts';

/** The `keyCode` of a key press that an input method (as for Japanese) has handled. */
const IME_KEY_CODE = 229;

/**
 * The Target text field and the Fire button. On a touch screen both start hidden: the keyboard
 * button shows both, and aiming at a cell shows Fire.
 *
 * @slot above - above the form
 * @slot - extra buttons, hidden while Fire is shown without the Target field
 */
@customElement('bs-fire-controls')
export class FireControls extends AppElement {
  @property({ attribute: false }) firing!: FiringController;
  /** Whether the Target field is shown. While it is, this element takes a whole row. */
  @property({ type: Boolean, reflect: true }) showsTargetField = false;

  @state() private targetFieldRequested = false;

  @query('#target') private target!: HTMLInputElement;

  static override styles = [
    controls,
    fields,
    css`
      form {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
        align-items: center;
        justify-content: end;
      }
      input {
        flex: 1 1 4em;
        width: 0;
      }
      button.primary {
        flex: 1 1 auto;
        padding: 0 12px;
      }
      :host([showsTargetField]) button.primary {
        flex-grow: 0;
      }
      .icon-button {
        width: 44px;
        padding: 0;
      }
    `,
  ];

  protected override willUpdate(): void {
    this.showsTargetField = this.targetFieldRequested || !touchScreen.value;
  }

  protected override render(): TemplateResult {
    const { showsTargetField } = this;
    const { weaponAim } = this.firing;
    const onlyFire = !showsTargetField && this.firing.aimedCells.length > 0;
    return html`<slot name="above"></slot>
      <form @submit=${this.#onSubmit}>
        <label
          class=${touchScreen.value ? 'visually-hidden' : 'caps-label'}
          for="target"
          ?hidden=${!showsTargetField}
          >${t('battle.target')}</label
        >
        <input
          id="target"
          ?hidden=${!showsTargetField}
          placeholder=${t('battle.target.placeholder')}
          dir="auto"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          .enterKeyHint=${'send'}
          .value=${live(this.firing.typedText)}
          @input=${this.#onInput}
          @keydown=${this.#onKey}
        />
        <button
          type="button"
          class="icon-button"
          ?hidden=${!weaponAim.plannedUse?.heading}
          aria-label=${t('weapon.rotate')}
          title=${t('weapon.rotate')}
          @click=${this.#rotateWeapon}
        >
          ${icon('rotate')}
        </button>
        <button class="primary" ?hidden=${!showsTargetField && !onlyFire}>
          ${icon('target')} ${t('battle.fire')}
        </button>
        <slot ?hidden=${onlyFire}></slot>
        <button
          type="button"
          class="icon-button"
          ?hidden=${onlyFire || !touchScreen.value}
          aria-label=${t('battle.typeTarget')}
          aria-pressed=${showsTargetField}
          @click=${this.#toggleTargetField}
        >
          ${icon('keyboard')}
        </button>
      </form>`;
  }

  readonly #toggleTargetField = async (): Promise<void> => {
    this.targetFieldRequested = !this.targetFieldRequested;
    await this.updateComplete;
    this.target.focus();
  };

  readonly #onInput = (): void => {
    this.firing.type(this.target.value);
  };

  /** An input method's Enter only confirms its text. Safari sends it after the composition, as key 229. */
  readonly #onKey = (event: KeyboardEvent): void => {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else marks that key in Safari.
    const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE;
    if (isComposing && event.key === 'Enter') event.preventDefault();
  };

  readonly #rotateWeapon = (): void => {
    this.firing.rotateWeapon();
  };

  readonly #onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (this.firing.submit(this.target.value)) this.target.value = '';
    else if (this.target.matches(':focus')) this.target.select();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-fire-controls': FireControls;
  }
}
