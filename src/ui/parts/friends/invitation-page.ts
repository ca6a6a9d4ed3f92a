import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ruleSetOf } from '../../../rules/rule-sets.ts';
import type { Rules } from '../../../rules/rules.ts';
import { OWN_NAME } from '../../settings.ts';
import { ruleSetLabel } from '../../text/labels.ts';
import { boardLabel } from '../../text/maps.ts';
import { rich, t } from '../../text/messages.ts';
import { AppElement } from '../app-element.ts';
import { badgeStyles, personBadge } from '../badge.ts';
import { emit } from '../emit.ts';
import { nameField } from '../name-field.ts';
import { ensureOwnName } from './own-name.ts';
import { controls } from '../styles/controls.styles.ts';
import { fields } from '../styles/fields.styles.ts';
import { pageLayout, pageStyles } from '../styles/page.styles.ts';
import '../top-bar.ts';

/**
 * The first page that a player sees after opening a friend's invitation link.
 *
 * @slot - status text that says what happens next
 * @fires invitation-accept - the player pressed Accept
 */
@customElement('bs-invitation-page')
export class InvitationPage extends AppElement {
  @property() heading = '';
  /** The name of the friend who sent the invitation. */
  @property() sender = '';
  /** The proposed rules. Until they are known, only the heading and the status text are shown. */
  @property({ attribute: false }) rules: Rules | undefined;

  static override styles = [
    controls,
    fields,
    badgeStyles,
    pageLayout,
    pageStyles,
    css`
      .sender {
        --badge-size: 56px;
        display: flex;
        gap: 12px;
        align-items: center;
        overflow-wrap: anywhere;
      }
      button.primary {
        min-height: 50px;
        font-size: 1.05rem;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    // Stores a default name, if the player has none, before the first render.
    ensureOwnName(this.settings);
  }

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const { rules } = this;
    return html`<bs-top-bar><h1 tabindex="-1">${this.heading}</h1></bs-top-bar>
      <section class="card">
        <div role="status">${rules && this.#sender(rules)}</div>
        <p role="status"><slot></slot></p>
        ${rules && this.#acceptControls(rules)}
      </section>`;
  }

  #sender(rules: Rules): TemplateResult {
    const { sender: name } = this;
    const values = { name, rules: ruleSetLabel(ruleSetOf(rules)), size: boardLabel(rules.board) };
    // `personBadge` takes both players' names and a side. Only the sender's name matters here.
    return html`<div class="sender">
      ${personBadge([name, ''], 0).picture}
      <h2>${rich('lobby.incoming', values)}</h2>
    </div>`;
  }

  #acceptControls(rules: Rules): TemplateResult {
    const rename = (name: string): void => void this.settings.set(OWN_NAME, name);
    const accept = (): void => {
      emit(this, 'invitation-accept', undefined);
    };
    return html`${nameField(ensureOwnName(this.settings), undefined, rename)}
      <button class="primary" @click=${accept}>${t('lobby.accept')}</button>
      <details @toggle=${() => import('../rules/rules-guide.ts')}>
        <summary>${t('lobby.howToPlay')}</summary>
        <bs-rules-guide .rules=${rules}></bs-rules-guide>
      </details>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-invitation-page': InvitationPage;
  }
  interface HTMLElementEventMap {
    'invitation-accept': CustomEvent<undefined>;
  }
}
