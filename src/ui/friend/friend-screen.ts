import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { flawIn } from '../../rules/playable.ts';
import { CLASSIC } from '../../rules/rule-sets.ts';
import type { Rules } from '../../rules/rules.ts';
import { announce } from '../parts/announcement.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import '../placing/rules-picker.ts';
import type { RulesPicker } from '../placing/rules-picker.ts';
import { FRIEND_RULES, OWN_NAME } from '../settings.ts';
import { HANDED_OVER, instruction } from '../wording/pairing.ts';
import { friendStyles } from './friend.styles.ts';
import { defaultName, tidyName } from './names.ts';
import './own-code.ts';
import { PairingController } from './pairing-controller.ts';
import { pairingStep } from './pairing-steps.ts';

/** Pairs this device with another. The app moves on to the game once they have met. */
@customElement('bs-friend')
export class FriendScreen extends Screen {
  /** The code in the link that opened this screen, if any. */
  @property({ attribute: false }) code: string | undefined;

  @state() name = '';
  @state() rules: Rules = CLASSIC;
  @state() private controller: PairingController | undefined;

  @query('bs-rules-picker') private picker!: RulesPicker | null;

  #shownStep = '';

  static override styles = [controls, fields, friendStyles];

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
    if (rules && !flawIn(rules)) this.rules = rules;
    if (friends.session?.parting) friends.disconnect();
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
    const title = pairing
      ? pairing.inviter
        ? 'Invite a friend'
        : 'Join a friend'
      : 'Play a friend';
    return html`<bs-top-bar>
        <h1 tabindex="-1">${title}</h1>
        ${pairing || handOver ? html`<button class="quiet" @click=${this.#cancel}>Cancel</button>` : nothing}
      </bs-top-bar>
      <p class="message" role="status">${this.#status()}</p>
      <p class="refusal" role="alert">${announce(controller?.refusal)}</p>
      ${handOver?.state === 'unclaimed' ? html`<bs-own-code textOnly .code=${handOver.code}></bs-own-code>` : nothing}
      ${controller && !handOver ? (pairing ? pairingStep(controller, pairing, this.#nameField()) : this.#choices(controller)) : nothing}`;
  }

  #status(): string {
    const { pairing, handOver, camera, friends } = this.controller ?? {};
    if (handOver) return HANDED_OVER[handOver.state];
    if (!pairing)
      return 'Join the same Wi-Fi or hotspot; no internet is needed. One of you invites and the other joins. An unfinished game between you carries on.';
    return friends?.session?.parting ? '' : instruction(pairing.step, !camera?.trouble);
  }

  #choices(controller: PairingController): TemplateResult {
    const invite = (): void => {
      if (this.picker?.confirm()) controller.begin(true);
    };
    return html`${this.#openLink(controller)} ${this.#nameField()}
      <section class="card">
        <h2>Start a game</h2>
        <bs-rules-picker .rules=${this.rules} @rules-change=${this.#onRules}></bs-rules-picker>
        <button class="primary" @click=${invite}>Invite</button>
      </section>
      <section class="card">
        <h2>Is your friend inviting?</h2>
        <button @click=${controller.begin.bind(controller, false)}>Join</button>
      </section>`;
  }

  #openLink({ friends }: PairingController): unknown {
    const { table, connected } = friends.session ?? {};
    if (!table || !connected) return nothing;
    const { id, names } = table.match.game.header;
    const { navigation } = this.services;
    return html`<section class="card">
      <h2>You are connected to <bdi>${names[1 - table.seat.side]}</bdi></h2>
      <p class="muted">Inviting or joining someone ends this link. The game is kept.</p>
      <button class="primary" @click=${navigation.replace.bind(navigation, { screen: 'game', id })}>
        Back to the game
      </button>
      <button @click=${this.#cancel}>Disconnect</button>
    </section>`;
  }

  #nameField(): TemplateResult {
    return html`<div class="field">
      <label class="eyebrow" for="name">Your name</label>
      <input
        id="name"
        dir="auto"
        maxlength="40"
        autocomplete="nickname"
        .value=${guard([this.controller?.pairing], () => this.name)}
        @input=${this.#onName}
        @change=${this.#showName}
      />
    </div>`;
  }

  #rename(name: string): void {
    this.name = name;
    void this.services.settings.set(OWN_NAME, name);
  }

  // The link may open at any moment, so the name is taken as it is typed.
  readonly #onName = ({ target }: Event): void => {
    this.#rename(tidyName((target as HTMLInputElement).value) || this.name);
  };

  readonly #showName = ({ target }: Event): void => {
    (target as HTMLInputElement).value = this.name;
  };

  readonly #onRules = ({ detail: rules }: CustomEvent<Rules>): void => {
    this.rules = rules;
    void this.services.settings.set(FRIEND_RULES, rules);
  };

  readonly #cancel = (): void => {
    this.controller?.friends.disconnect();
    this.controller?.cancel();
    this.focusOn('h1');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-friend': FriendScreen;
  }
}
