import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { PairingRole } from '../../peer/pairing.ts';
import { validateRules } from '../../rules/validate.ts';
import { CLASSIC } from '../../rules/rule-sets.ts';
import type { Rules } from '../../rules/rules.ts';
import '../lobby/player-list.ts';
import { announce } from '../parts/announcement.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import { pageLayout, pageStyles } from '../parts/page.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import '../placing/rules-picker.ts';
import type { RulesPicker } from '../placing/rules-picker.ts';
import { OWN_NAME } from '../preferences.ts';
import { FRIEND_RULES } from '../setups.ts';
import { HANDED_OVER, instruction, INTRO, TITLES } from '../wording/pairing.ts';
import { friendStyles } from './friend.styles.ts';
import { nameField } from './name-field.ts';
import { defaultName } from './names.ts';
import './own-code.ts';
import { PairingController } from './pairing-controller.ts';
import { pairingStep } from './pairing-steps.ts';

/** Finds an opponent, by pairing or from a list of players. The app moves on to the game once they have met. */
@customElement('bs-friend')
export class FriendScreen extends Screen {
  /** The code in the link that opened this screen, if any. */
  @property({ attribute: false }) code: string | undefined;

  @state() name = '';
  @state() rules: Rules = CLASSIC;
  @state() private controller: PairingController | undefined;

  @query('bs-rules-picker') private picker!: RulesPicker | null;

  #shownStep = '';

  static override styles = [controls, fields, pageLayout, pageStyles, friendStyles];

  protected override async firstUpdated(): Promise<void> {
    const { settings, games } = this.services;
    const [name, rules, friends] = await Promise.all([
      settings.get(OWN_NAME),
      settings.get(FRIEND_RULES),
      games.friends(),
    ]);
    const controller = new PairingController(this, friends, await friends.loadPairing());
    if (this.left.aborted) return;
    this.#rename(name ?? defaultName());
    if (rules && !validateRules(rules)) this.rules = rules;
    // A player who comes to a list from a broken link is free again.
    const { session, lobby } = friends;
    if (session?.closeReason ?? (lobby.membership && session?.connected === false))
      friends.disconnect();
    lobby.visit(this.name, this.left);
    friends.addEventListener(
      'change',
      () => {
        this.requestUpdate();
      },
      { signal: this.left },
    );
    this.left.addEventListener('abort', controller.cancel.bind(controller));
    this.controller = controller;
  }

  protected override updated(changed: PropertyValues): void {
    const { code, controller } = this;
    if (code && controller && (changed.has('code') || changed.has('controller'))) {
      // A reload must not use the code a second time.
      this.services.navigation.replace({ screen: 'friend' });
      void controller.follow(code);
    }
    const step = controller?.pairing?.step.name ?? 'choosing';
    this.toggleAttribute('wide', step === 'inviting');
    if (step !== this.#shownStep && !this.shadowRoot?.activeElement) this.focusOn('h1');
    this.#shownStep = step;
  }

  protected override render(): TemplateResult {
    const { controller } = this;
    const { pairing, handOver } = controller ?? {};
    const hosting = pairing && controller?.role === 'host';
    return html`<bs-top-bar>
        <h1 tabindex="-1">${pairing && controller ? TITLES[controller.role] : 'Play a friend'}</h1>
        ${pairing || handOver ? html`<button class=${hosting ? 'primary' : 'quiet'} @click=${this.#cancel}>${hosting ? 'Done' : 'Cancel'}</button>` : nothing}
      </bs-top-bar>
      <p class="message" role="status">${this.#status()}</p>
      <p class="refusal" role="alert">${announce(controller?.refusal)}</p>
      ${handOver?.state === 'unclaimed' ? html`<bs-own-code textOnly .code=${handOver.code}></bs-own-code>` : nothing}
      ${controller && !handOver ? (pairing ? pairingStep(controller, pairing, this.#nameField()) : this.#choices(controller)) : nothing}
      ${hosting ? this.#list(controller) : nothing}`;
  }

  /** A server's list is not shown before it has answered: the game may be running offline. */
  get #listed(): boolean {
    const membership = this.controller?.friends.lobby.membership;
    return (membership?.id ?? membership?.ended) !== undefined;
  }

  #status(): string {
    const { pairing, handOver, camera, friends, role } = this.controller ?? {};
    if (handOver) return HANDED_OVER[handOver.state];
    if (!pairing) return this.#listed ? INTRO.list : INTRO.pair;
    return friends?.session?.closeReason && role !== 'host'
      ? ''
      : instruction(pairing, !camera?.trouble);
  }

  #choices(controller: PairingController): TemplateResult {
    const { place, membership } = controller.friends.lobby;
    const begin = (role: PairingRole) => (): void => {
      if (role !== 'inviter' || this.picker?.confirm()) controller.begin(role);
    };
    const gathered = place !== 'server' && !membership?.ended;
    const listed = this.#listed;
    const invite = html`<button class=${listed ? '' : 'primary'} @click=${begin('inviter')}>
      Invite
    </button>`;
    return html`${this.#openLink(controller)} ${this.#nameField()}
      ${listed ? this.#list(controller) : nothing}
      <section class="card">
        <h2>${listed ? 'Your rules' : 'Start a game'}</h2>
        <bs-rules-picker .rules=${this.rules} @rules-change=${this.#onRules}></bs-rules-picker>
        ${listed ? nothing : invite}
      </section>
      <section class="card" ?hidden=${gathered}>
        <h2>${listed ? 'Or pair by QR code' : 'Is your friend inviting?'}</h2>
        ${listed ? invite : nothing}
        <button @click=${begin('guest')}>Join</button>
      </section>
      <section class="card" ?hidden=${gathered || Boolean(membership?.address)}>
        <h2>More than two of you?</h2>
        <button @click=${begin('host')}>Gather players</button>
      </section>`;
  }

  #list(controller: PairingController): TemplateResult {
    const { friends, pairing } = controller;
    const challenge = ({ detail: to }: CustomEvent<string>): void => {
      if (this.picker?.confirm() === false) return;
      friends.lobby.membership?.request({
        type: 'challenge',
        to,
        terms: JSON.stringify(this.rules),
      });
    };
    return html`<bs-player-list
      class="card"
      .friends=${friends}
      ?adding=${pairing !== undefined}
      @player-challenge=${challenge}
      @player-add=${controller.begin.bind(controller, 'host')}
    ></bs-player-list>`;
  }

  #openLink({ friends }: PairingController): unknown {
    const { table, connected } = friends.session ?? {};
    if (!table || !connected) return nothing;
    const { id, names } = table.match.game.header;
    const { navigation } = this.services;
    return html`<section class="card">
      <h2>You are connected to <bdi>${names[1 - table.seat.side]}</bdi></h2>
      <p class="muted">To play someone else, end this link. The game is kept.</p>
      <button class="primary" @click=${navigation.replace.bind(navigation, { screen: 'game', id })}>
        Back to the game
      </button>
      <button @click=${this.#cancel}>Disconnect</button>
    </section>`;
  }

  #nameField(): TemplateResult {
    return nameField(this.name, this.controller?.pairing, this.#rename.bind(this));
  }

  #rename(name: string): void {
    this.name = name;
    this.controller?.friends.lobby.rename(name);
    void this.services.settings.set(OWN_NAME, name);
  }

  readonly #onRules = ({ detail: rules }: CustomEvent<Rules>): void => {
    this.rules = rules;
    void this.services.settings.set(FRIEND_RULES, rules);
  };

  readonly #cancel = (): void => {
    const { controller } = this;
    if (!controller?.pairing?.gathering) controller?.friends.disconnect();
    controller?.cancel();
    this.focusOn('h1');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-friend': FriendScreen;
  }
}
