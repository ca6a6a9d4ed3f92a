import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { delay } from '../../../lib/delay.ts';
import { ruleSetOf } from '../../../rules/rule-sets.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { linkFieldWithQrCode } from '../../../ui/parts/friends/link-to-send.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { pageLayout, pageStyles } from '../../../ui/parts/styles/page.styles.ts';
import '../../../ui/parts/top-bar.ts';
import { linkTo } from '../../../ui/routes.ts';
import { rulesTitle } from '../../../ui/text/labels.ts';
import { t } from '../../../ui/text/messages.ts';
import type { Invitation } from '../../friend-settings.ts';
import type { FriendPlay } from '../friend-play.ts';
import { keepScreenOn } from '../protect-link.ts';
import { makeInvitationCode } from '../rooms/invitation-code.ts';
import type { Invitations } from '../rooms/invitations.ts';

/** How long the server has to answer before the player is told that it has not. */
const ANSWER_MS = 2500;

/** The sender's side of an invitation by link. */
@customElement('bs-sent-invitation')
export class SentInvitation extends AppElement {
  @property({ attribute: false }) play!: FriendPlay;
  @property() senderKey = '';

  @state() private isOverdue = false;

  static override styles = [controls, pageLayout, pageStyles];

  protected override firstUpdated(): void {
    this.focusPageHeading();
    keepScreenOn(this.disconnectSignal);
    void delay(ANSWER_MS).then(() => (this.isOverdue = true));
  }

  protected override render(): TemplateResult {
    const invitation = this.play.invitations?.find(this.senderKey);
    return html`<bs-top-bar><h1 tabindex="-1">${t('room.title.sender')}</h1></bs-top-bar>
      <p class="message" role="status">${t(`room.sender.${this.#status(invitation)}`)}</p>
      ${invitation && !invitation.guest ? this.#open(invitation) : html`<button @click=${this.#leave}>${t('friend.title')}</button>`}`;
  }

  #status(invitation: Invitation | undefined): 'taken' | 'withdrawn' | Invitations['status'] {
    if (!invitation) return 'withdrawn';
    if (invitation.guest) return 'taken';
    return (this.isOverdue ? this.play.invitations?.status : undefined) ?? 'waiting';
  }

  #open(invitation: Invitation): TemplateResult {
    const { rules } = invitation;
    return html`<section class="card">
        <p>${t('room.send', { rules: rulesTitle(ruleSetOf(rules), rules.board) })}</p>
        ${linkFieldWithQrCode(t('room.link'), linkTo({ screen: 'room', code: makeInvitationCode(invitation) }))}
      </section>
      <p class="small muted">${t('room.lasts')}</p>
      <button @click=${this.#withdraw}>${t('room.withdraw')}</button>`;
  }

  readonly #withdraw = async (): Promise<void> => {
    await this.play.invitations?.withdraw();
    this.#leave();
  };

  readonly #leave = (): void => {
    this.navigation.replace({ screen: 'friend' });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-sent-invitation': SentInvitation;
  }
}
