import { css, html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { parseLinkRoute } from '../../routes.ts';
import { t } from '../../text/messages.ts';
import { announce, type Announcement } from '../announcement.ts';
import { AppElement } from '../app-element.ts';
import { fieldRowStyles } from '../styles/field-row.styles.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';

/**
 * A field that opens any of the game's links, such as an invitation, when it is pasted in. It is
 * needed because on iOS a tapped link opens in Safari, and not in the installed app.
 */
@customElement('bs-link-opener')
export class LinkOpener extends AppElement {
  /** The error message, if the text is not one of the game's links. */
  @state() private errorMessage: Announcement | undefined;

  @query('input') private field!: HTMLInputElement;

  static override styles = [
    controls,
    fields,
    fieldRowStyles,
    css`
      :host {
        gap: 0;
      }
    `,
  ];

  protected override render(): TemplateResult {
    return html`<form class="row" @submit=${this.#open}>
        <div class="field">
          <label class="caps-label" for="link">${t('openLink.label')}</label>
          <input
            id="link"
            placeholder=${t('openLink.placeholder')}
            autocomplete="off"
            spellcheck="false"
          />
        </div>
        <button>${t('openLink.open')}</button>
      </form>
      <p class="error-message" role="alert">${announce(this.errorMessage)}</p>`;
  }

  readonly #open = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value } = this.field;
    const route = parseLinkRoute(value);
    this.errorMessage = route
      ? undefined
      : { text: t(value.trim() ? 'openLink.notALink' : 'openLink.empty') };
    if (route) this.navigation.replace(route);
    else this.field.select();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-link-opener': LinkOpener;
  }
}
