import { consume } from '@lit/context';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { otherSide } from '../../../game/record.ts';
import type { PairingRole } from '../../../peer/pairing.ts';
import { withBackwardCompatibleName, CLASSIC } from '../../../rules/rule-sets.ts';
import type { Rules } from '../../../rules/rules.ts';
import { announce, type Announcement } from '../../../ui/parts/announcement.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/friends/link-opener.ts';
import { ensureOwnName } from '../../../ui/parts/friends/own-name.ts';
import { nameField } from '../../../ui/parts/name-field.ts';
import '../../../ui/parts/rules/game-options.ts';
import type { GameOptions } from '../../../ui/parts/rules/game-options.ts';
import { RulesForm } from '../../../ui/parts/rules/rules-form.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { pageLayout, pageStyles } from '../../../ui/parts/styles/page.styles.ts';
import '../../../ui/parts/top-bar.ts';
import { OWN_NAME } from '../../../ui/settings.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { type ChosenRules, setupForRules } from '../../../ui/setup.ts';
import { CHALLENGE_SETUP, whyNotByLink } from '../../challenge-rules.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { FriendStore } from '../../friend-store.ts';
import type { FriendPlay } from '../friend-play.ts';
import { friendPlayOf } from '../friend-tab.ts';
import { listFriends, type KnownFriend } from '../friends.ts';
import { makeInvitationCode } from '../rooms/invitation-code.ts';
import type { Invitations } from '../rooms/invitations.ts';
import { termsOf } from '../lists/challenge-terms.ts';
import { FRIEND_REFUSED_RULES, FRIEND_RULES } from '../../friend-settings.ts';
import { isSupported } from '../../supported-rules.ts';
import './friend-list.ts';
import { friendStyles } from './friend.styles.ts';
import './own-code.ts';
import { PairingController } from './pairing-controller.ts';
import { pairingStep } from './pairing-steps.ts';
import './player-list.ts';
import { describeChosenFriend, chosenFriendFor } from './chosen-friend.ts';
import { ways } from './ways.ts';

/** Finds an opponent, by pairing or from a list of players. The session then leads to the game. */
@customElement('bs-friend')
export class FriendScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  /** The code in the link that opened this screen, if any. */
  @property({ attribute: false }) code: string | undefined;

  /** The id of the game in which the player pressed Reconnect, if any. */
  @property({ attribute: false }) game: string | undefined;

  @state() name = '';
  /** Why the rules cannot be played as a challenge by link, after the player has tried. */
  @state() private objection: Announcement | undefined;

  @query('bs-game-options') private options!: GameOptions | null;

  #rulesForm!: RulesForm;

  #play!: FriendPlay;
  #controller!: PairingController;
  #shownStep = '';
  readonly #friends = loadingTask(
    this,
    () => [this.services.store.revision, new FriendStore(this.settings).revision],
    () => listFriends(this.services),
  );

  static override styles = [controls, fields, pageLayout, pageStyles, friendStyles];

  /** The rules to offer a friend. */
  get rules(): Rules {
    return withBackwardCompatibleName(this.#rulesForm.lastPlayableRules);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#play = friendPlayOf(this.services);
    this.#controller = new PairingController(this, this.#play, this.navigation);
    this.disconnectSignal.addEventListener('abort', this.#controller.cancel.bind(this.#controller));

    this.name = ensureOwnName(this.settings);
    const rules = this.settings.get(FRIEND_RULES) ?? CLASSIC;
    const refused = this.settings.get(FRIEND_REFUSED_RULES) ?? null;
    this.#rulesForm = new RulesForm({ rules, refused }, this.#onRules);
    void isSupported(this.services.computer, rules).then((playable) => {
      if (!playable) this.#rulesForm.propose(CLASSIC);
    });
    this.#play.visitUntil(this.name, this.disconnectSignal);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { code } = this;
    if (code && changed.has('code')) {
      // The code leaves the address, so that a reload does not use it again.
      this.navigation.replace({ screen: 'friend' });
      void this.#controller.followLink(code);
    }
    if (this.game && changed.has('game')) void this.#reconnect(this.game);
    const step = this.#controller.state.attempt?.pairing.step.name ?? 'choosing';

    if (step !== this.#shownStep && !this.shadowRoot?.activeElement) this.focusOn('h1');
    this.#shownStep = step;
  }

  protected override render(): TemplateResult {
    const { attempt, forwarded, refusal } = this.#controller.state;
    const hosting = attempt?.role === 'host';
    const chosenFriend = attempt?.chosenFriend;
    const isChallenged = attempt && !hosting && this.#play.client?.state.incoming;
    const stopButton = html`<button class=${hosting ? 'primary' : 'quiet'} @click=${this.#cancel}>
      ${t(hosting ? 'common.done' : 'common.cancel')}
    </button>`;
    return html`<bs-top-bar>
        <h1 tabindex="-1">
          ${chosenFriend ? rich('friend.title.chosenFriend', { name: chosenFriend.name }) : t(attempt ? `friend.title.${attempt.role}` : 'friend.title')}
        </h1>
        ${attempt || forwarded ? stopButton : nothing}
      </bs-top-bar>
      ${forwarded ? html`<p class="message" role="status">${t(`pairing.forward.${forwarded.status}`)}</p>` : nothing}
      ${chosenFriend ? html`<p class="chosen-friend muted">${describeChosenFriend(chosenFriend, this.rules)}</p>` : nothing}
      ${chosenFriend && this.#play.rooms?.roomWith(chosenFriend.device) ? html`<p class="message">${rich('friend.chosenFriend.inRoom', { name: chosenFriend.name })}</p>` : nothing}
      <p class="error-message" role="alert">${announce(attempt ? refusal : this.objection)}</p>
      ${isChallenged ? this.#playerList() : nothing} ${this.#body()}
      ${hosting ? this.#playerList() : nothing}`;
  }

  /** A server's list is not shown until the server has answered, since the app may be offline. */
  get #hasList(): boolean {
    const { id, ended } = this.#play.client?.state ?? {};
    return (id ?? ended) !== undefined;
  }

  #body(): unknown {
    const { attempt, forwarded } = this.#controller.state;
    if (forwarded?.status === 'unclaimed')
      return html`<bs-own-code withText .code=${forwarded.link}></bs-own-code>`;
    if (forwarded) return nothing;
    return attempt ? pairingStep(this.#controller, attempt, this.#nameField()) : this.#choices();
  }

  #choices(): TemplateResult {
    const { hosted, client, invitations } = this.#play;
    const begin = (as: PairingRole) => (): void => {
      if (as !== 'inviter' || this.options?.reportValidity()) this.#controller.begin(as);
    };
    const actions = {
      invite: begin('inviter'),
      join: begin('guest'),
      inviteByLink: invitations && (() => void this.#inviteByLink(invitations)),
      sendChallenge: this.#sendChallenge,
    };
    const list = this.#hasList ? this.#playerList() : nothing;
    return html`${this.#connectedCard()}
      <div class="own-choices">
        ${this.#nameField()} <bs-game-options .form=${this.#rulesForm}></bs-game-options>
      </div>
      ${
        hosted.open
          ? list
          : html`${ways(actions)} ${list} ${this.#friendList()}
              <bs-link-opener></bs-link-opener>
              <div class="gather" ?hidden=${Boolean(client?.state.address)}>
                <p>${t('friend.hostQuestion')}</p>
                <button @click=${begin('host')}>${t('friend.host')}</button>
              </div>`
      }`;
  }

  #friendList(): unknown {
    const friends = this.#friends.value;
    if (!friends?.length) return nothing;
    return html`<bs-friend-list
      class="card"
      .friends=${friends}
      @friend-choose=${this.#meet}
    ></bs-friend-list>`;
  }

  #playerList(): TemplateResult {
    const challenge = ({ detail: to }: CustomEvent<string>): void => {
      this.#challenge(to);
    };
    return html`<bs-player-list
      class="card"
      .play=${this.#play}
      .friends=${this.#friends.value ?? []}
      ?adding=${this.#controller.state.attempt !== undefined}
      @player-challenge=${challenge}
      @player-add=${this.#controller.begin.bind(this.#controller, 'host', undefined)}
    ></bs-player-list>`;
  }

  #connectedCard(): unknown {
    const { current, connected } = this.#play.sessions.session ?? {};
    if (!current || !connected) return nothing;
    const { id } = current.match.game.header;
    const names = new FriendStore(this.settings).namesIn(
      current.match.game.header.names,
      current.match.players,
    );
    const backToGame = (): void => {
      this.navigation.replace({ screen: 'game', id });
    };
    return html`<section class="card">
      <h2>${rich('friend.connectedTo', { name: names[otherSide(current.seat.side)] })}</h2>
      <p class="muted">${t('friend.connectedTo.advice')}</p>
      <button class="primary" @click=${backToGame}>${t('friend.backToGame')}</button>
      <button @click=${this.#cancel}>${t('friend.disconnect')}</button>
    </section>`;
  }

  #nameField(): TemplateResult {
    return nameField(this.name, this.#controller.state.attempt, this.#rename.bind(this));
  }

  #rename(name: string): void {
    this.name = name;
    this.#play.rename(name);
    void this.settings.set(OWN_NAME, name);
  }

  #challenge(to: string): void {
    if (this.options?.reportValidity() === false) return;
    this.#play.client?.send({ type: 'challenge', to, terms: termsOf(this.rules) });
  }

  async #inviteByLink(invitations: Invitations): Promise<void> {
    if (!this.options?.reportValidity()) return;
    this.#play.sessions.disconnect();
    const invitation = await invitations.invite(this.rules);
    if (this.isConnected)
      this.navigation.replace({ screen: 'room', code: makeInvitationCode(invitation) });
  }

  readonly #sendChallenge = (): void => {
    const rules = this.#rulesForm.lastPlayableRules;
    const why = whyNotByLink(rules);
    this.objection = why && { text: t(`challenge.notByLink.${why}`) };
    if (why || !this.options?.reportValidity()) return;
    void this.settings.set(
      CHALLENGE_SETUP,
      setupForRules(this.settings.get(CHALLENGE_SETUP), rules),
    );
    this.navigation.replace({ screen: 'challenge' });
  };

  async #reconnect(game: string): Promise<void> {
    const chosenFriend = await chosenFriendFor(this.services, game);
    if (chosenFriend && this.isConnected) this.#controller.begin('inviter', chosenFriend);
  }

  /** A friend who is on the list is joined or challenged there. Any other is met as before: by link or by code. */
  readonly #meet = ({ detail: friend }: CustomEvent<KnownFriend>): void => {
    const { name, listIds, unfinished } = friend;
    const { client, memberGames } = this.#play;
    const members = client?.connected ? [...client.state.members.values()] : [];
    const listed = members.find(({ id }) => listIds.includes(id));
    const game = listed && memberGames?.gameWith(listed);
    if (game?.waiting) this.navigation.replace({ screen: 'game', id: game.id });
    else if (listed) this.#challenge(listed.id);
    else if (friend.onlyByLink) this.#sendChallenge();
    else if (unfinished[0] ?? this.options?.reportValidity())
      this.#controller.begin('inviter', { name, device: friend.id, game: unfinished[0] });
  };

  readonly #onRules = ({ rules, refused }: Required<ChosenRules>): void => {
    this.objection = undefined;
    void this.settings.set(FRIEND_RULES, rules);
    void this.settings.setOnPlayersBehalf(FRIEND_REFUSED_RULES, refused);
  };

  readonly #cancel = (): void => {
    if (!this.#controller.state.attempt?.pairing.forLobby) this.#play.sessions.disconnect();
    this.#controller.cancel();
    if (this.game) this.navigation.replace({ screen: 'game', id: this.game });
    else this.focusOn('h1');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-friend': FriendScreen;
  }
}
