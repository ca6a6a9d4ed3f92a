import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { err, ok, type Result } from '../../../lib/result.ts';
import type { LinkError } from '../../../links/envelope.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/friends/invitation-page.ts';
import { linkErrorPage } from '../../../ui/parts/link-error.ts';
import { ensureOwnName } from '../../../ui/parts/friends/own-name.ts';
import { screenWrapperStyles } from '../../../ui/parts/styles/wrapper.styles.ts';
import { t } from '../../../ui/text/messages.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { friendPlayOf } from '../friend-tab.ts';
import { parseInvitationCode } from '../rooms/invitation-code.ts';
import { InvitationVisit } from '../rooms/invitation-visit.ts';

/** What the link leads to: a visit as a guest, or the invitation that this device sent with that key. */
type Opened = InvitationVisit | { readonly ownKey: string };

/** Opens an invitation by link. The session then leads to the game. */
@customElement('bs-room')
export class RoomScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  @property() code = '';

  readonly #opened = loadingTask(
    this,
    () => [this.code],
    ([code]) => this.#open(code),
  );

  static override styles = screenWrapperStyles;

  protected override render(): unknown {
    const { value: opened, error } = this.#opened.value ?? {};
    if (error === 'no-server')
      return html`<bs-error-page heading=${t('room.noServer.heading')}
        >${t('room.noServer.advice')}</bs-error-page
      >`;
    if (error) return linkErrorPage(error);
    if (opened instanceof InvitationVisit) return this.#visit(opened);
    const play = friendPlayOf(this.services);
    return opened
      ? html`<bs-sent-invitation .play=${play} .senderKey=${opened.ownKey}></bs-sent-invitation>`
      : nothing;
  }

  #visit(visit: InvitationVisit): TemplateResult {
    const { state } = visit;
    const offer = state.name === 'open' ? state : undefined;
    const failure =
      state.name === 'joining' && friendPlayOf(this.services).sessions.session?.closeReason;
    return html`<bs-invitation-page
      heading=${t('room.title.guest')}
      .sender=${offer?.sender ?? ''}
      .rules=${offer?.rules}
      @invitation-accept=${visit.accept.bind(visit)}
    >
      ${t(failure ? `connection.problem.${failure}` : `room.guest.${state.name}`)}
    </bs-invitation-page>`;
  }

  async #open(code: string): Promise<Result<Opened, LinkError | 'no-server'>> {
    const { sessions, rooms, invitations } = friendPlayOf(this.services);
    const senderKey = parseInvitationCode(code);
    if (!senderKey.ok) return senderKey;
    if (!rooms) return err('no-server');
    if (!sessions.running) sessions.disconnect();
    const own = invitations?.find(senderKey.value);
    if (own) {
      invitations?.meetGuest(own, this.disconnectSignal);
      await import('./sent-invitation.ts');
      return ok({ ownKey: senderKey.value });
    }
    const guest = { sessions, rooms, name: ensureOwnName.bind(undefined, this.settings) };
    const visit = await InvitationVisit.begin(guest, senderKey.value, this.disconnectSignal);
    return visit ? ok(visit) : err('damaged');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-room': RoomScreen;
  }
}
