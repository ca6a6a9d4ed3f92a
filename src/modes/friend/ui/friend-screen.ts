import { consume } from '@lit/context';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { otherSide } from '../../../game/record.ts';

import { secureRandom } from '../../../match/secure-random.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import type { PairingRole } from '../../../peer/pairing.ts';
import { asOffered, CLASSIC } from '../../../rules/rule-sets.ts';
import type { Rules } from '../../../rules/rules.ts';
import { validateRules } from '../../../rules/validate.ts';
import { announce } from '../../../ui/parts/announcement.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { nameField } from '../../../ui/parts/name-field.ts';
import '../../../ui/parts/rules/game-options.ts';
import type { GameOptions } from '../../../ui/parts/rules/game-options.ts';
import { RulesChoice, type ChosenRules } from '../../../ui/parts/rules/rules-choice.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { pageLayout, pageStyles } from '../../../ui/parts/styles/page.styles.ts';
import '../../../ui/parts/top-bar.ts';
import { OWN_NAME } from '../../../ui/settings.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { FriendSessions } from '../friend-sessions.ts';
import { FRIEND_REFUSED_RULES, FRIEND_RULES } from '../settings.ts';
import { friendStyles } from './friend.styles.ts';
import './own-code.ts';
import { PairingController } from './pairing-controller.ts';
import { pairingStep } from './pairing-steps.ts';
import { phonesPicture } from './phones-picture.ts';
import './player-list.ts';

/** One of the message's 5 ranks and 8 birds, at random, so that two default names seldom match. */
function defaultName(): string {
  const random = secureRandom();
  return t('friend.defaultName', {
    rank: Math.floor(5 * random()),
    bird: Math.floor(8 * random()),
  });
}

/** Finds an opponent, by pairing or from a list of players. `FriendSessions` then goes to the game. */
@customElement('bs-friend')
export class FriendScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  /** The code in the link that opened this screen, if any. */
  @property({ attribute: false }) code: string | undefined;

  @state() name = '';

  @query('bs-game-options') private options!: GameOptions | null;

  #choice!: RulesChoice;

  #sessions!: FriendSessions;
  #controller!: PairingController;
  #shownStep = '';

  static override styles = [controls, fields, pageLayout, pageStyles, friendStyles];

  /** The rules to offer a friend. */
  get rules(): Rules {
    return asOffered(this.#choice.playable);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sessions = FriendSessions.of(this.services);
    this.#controller = new PairingController(this, this.#sessions);
    this.disconnectSignal.addEventListener('abort', this.#controller.cancel.bind(this.#controller));

    this.name = this.settings.get(OWN_NAME) ?? defaultName();
    this.#sessions.lobby.rename(this.name);
    void this.settings.suggest(OWN_NAME, this.name);
    const stored = this.settings.get(FRIEND_RULES);
    const rules = (stored && validateRules(stored).value) ?? CLASSIC;
    const refused = this.settings.get(FRIEND_REFUSED_RULES) ?? null;
    this.#choice = new RulesChoice({ rules, refused }, this.#onRules);
    // A session that has ended, or that is waiting for its opponent in a lobby, is given up.
    const { session, lobby } = this.#sessions;
    if (session?.closeReason ?? (lobby.client && session?.connected === false))
      this.#sessions.disconnect();
    lobby.visitUntil(this.name, this.disconnectSignal);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { code } = this;
    if (code && changed.has('code')) {
      // The code leaves the address, so that a reload does not use it again.
      this.navigation.replace({ screen: 'friend' });
      void this.#controller.followLink(code);
    }
    const step = this.#controller.state.attempt?.pairing.step.name ?? 'choosing';

    if (step !== this.#shownStep && !this.shadowRoot?.activeElement) this.focusOn('h1');
    this.#shownStep = step;
  }

  protected override render(): TemplateResult {
    const { attempt, forwarded, refusal } = this.#controller.state;
    const hosting = attempt?.role === 'host';
    const stopButton = html`<button class=${hosting ? 'primary' : 'quiet'} @click=${this.#cancel}>
      ${t(hosting ? 'common.done' : 'common.cancel')}
    </button>`;
    return html`<bs-top-bar>
        <h1 tabindex="-1">${t(attempt ? `friend.title.${attempt.role}` : 'friend.title')}</h1>
        ${attempt || forwarded ? stopButton : nothing}
      </bs-top-bar>
      ${attempt ? nothing : html`<p class="message" role="status">${this.#status()}</p>`}
      <p class="refusal" role="alert">${announce(refusal)}</p>
      ${this.#body()} ${hosting ? this.#playerList() : nothing}`;
  }

  /** A server's list is not shown until the server has answered, since the app may be offline. */
  get #hasList(): boolean {
    const { id, ended } = this.#sessions.lobby.client?.state ?? {};
    return (id ?? ended) !== undefined;
  }

  #status(): string {
    const { forwarded } = this.#controller.state;
    if (forwarded) return t(`pairing.forward.${forwarded.status}`);
    return t(this.#hasList ? 'friend.introWithList' : 'friend.intro');
  }

  #body(): unknown {
    const { attempt, forwarded } = this.#controller.state;
    if (forwarded?.status === 'unclaimed')
      return html`<bs-own-code withText .code=${forwarded.link}></bs-own-code>`;
    if (forwarded) return nothing;
    return attempt ? pairingStep(this.#controller, attempt, this.#nameField()) : this.#choices();
  }

  #choices(): TemplateResult {
    const { role, client } = this.#sessions.lobby;
    const begin = (as: PairingRole) => (): void => {
      if (as !== 'inviter' || this.options?.confirm()) this.#controller.begin(as);
    };
    const inHostedLobby = role !== 'server' && !client?.state.ended;
    const hasList = this.#hasList;
    const way = (
      as: 'inviter' | 'guest',
      label: 'invite' | 'join',
      primary: boolean,
    ): TemplateResult =>
      html`<div class="way card">
        ${phonesPicture(as === 'inviter' ? 'showing' : 'scanning')}
        <p id=${label} class="small muted">${t(`friend.${label}.about`)}</p>
        <button class=${primary ? 'primary' : ''} aria-describedby=${label} @click=${begin(as)}>
          ${t(`friend.${label}`)}
        </button>
      </div>`;
    return html`${this.#connectedCard()} ${this.#nameField()}
      <bs-game-options .choice=${this.#choice}></bs-game-options>
      ${hasList ? this.#playerList() : nothing}
      <div class="ways" ?hidden=${inHostedLobby}>
        ${way('inviter', 'invite', !hasList)} ${way('guest', 'join', false)}
      </div>
      <div class="gather" ?hidden=${inHostedLobby || Boolean(client?.state.address)}>
        <p>${t('friend.hostQuestion')}</p>
        <button @click=${begin('host')}>${t('friend.host')}</button>
      </div>`;
  }

  #playerList(): TemplateResult {
    const { lobby } = this.#sessions;
    const challenge = ({ detail: to }: CustomEvent<string>): void => {
      if (this.options?.confirm() === false) return;
      lobby.client?.send({ type: 'challenge', to, terms: JSON.stringify(this.rules) });
    };
    return html`<bs-player-list
      class="card"
      .lobby=${lobby}
      ?adding=${this.#controller.state.attempt !== undefined}
      @player-challenge=${challenge}
      @player-add=${this.#controller.begin.bind(this.#controller, 'host')}
    ></bs-player-list>`;
  }

  #connectedCard(): unknown {
    const { current, connected } = this.#sessions.session ?? {};
    if (!current || !connected) return nothing;
    const { id, names } = current.match.game.header;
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
    this.#sessions.lobby.rename(name);
    void this.settings.set(OWN_NAME, name);
  }

  readonly #onRules = ({ rules, refused }: Required<ChosenRules>): void => {
    void this.settings.set(FRIEND_RULES, rules);
    void this.settings.suggest(FRIEND_REFUSED_RULES, refused);
  };

  readonly #cancel = (): void => {
    if (!this.#controller.state.attempt?.pairing.forLobby) this.#sessions.disconnect();
    this.#controller.cancel();
    this.focusOn('h1');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-friend': FriendScreen;
  }
}
