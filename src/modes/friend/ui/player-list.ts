import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { LobbyClient } from '../../../lobby/lobby-client.ts';
import type { Challenge, MemberInfo } from '../../../lobby/messages.ts';
import { ruleSetOf } from '../../../rules/rule-sets.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import { badgeStyles, personBadge } from '../../../ui/parts/badge.ts';
import '../../../ui/parts/dialog.ts';
import type { Dialog } from '../../../ui/parts/dialog.ts';
import { emit } from '../../../ui/parts/emit.ts';
import '../../../ui/parts/rules/rules-guide.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { ignoreSecondTap } from '../../../ui/parts/tap-guard.ts';
import { sentences } from '../../../ui/text/format.ts';
import { ruleSetLabel } from '../../../ui/text/labels.ts';
import { boardLabel } from '../../../ui/text/maps.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { FriendStore } from '../../friend-store.ts';
import type { FriendPlay } from '../friend-play.ts';
import type { KnownFriend } from '../friends.ts';
import { rulesIn } from '../lists/challenge-terms.ts';
import { isSupported } from '../../supported-rules.ts';
import { playerListStyles } from './player-list.styles.ts';

/**
 * The members of the lobby, and the challenges between them.
 *
 * @fires player-challenge - the player chose an opponent
 * @fires player-add - the host wants to bring another player in
 */
@customElement('bs-player-list')
export class PlayerList extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  @property({ attribute: false }) play!: FriendPlay;
  @property({ attribute: false }) friends: readonly KnownFriend[] = [];
  /** Set while the host is already showing an invitation. */
  @property({ type: Boolean }) adding = false;

  @query('bs-dialog') private dialog!: Dialog;

  #hadFocus = false;
  #shownChallenge: number | undefined;
  /** The terms of the incoming challenge, with their rules if this version can play them. */
  readonly #checkedTerms = loadingTask(
    this,
    () => [this.play.client?.state.incoming?.terms],
    async ([terms]) => {
      const rules = terms ? rulesIn(terms) : undefined;
      return {
        terms,
        rules: rules && (await isSupported(this.services.computer, rules)) ? rules : undefined,
      };
    },
  );

  static override styles = [controls, fields, badgeStyles, playerListStyles];

  protected override willUpdate(): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
  }

  protected override updated(): void {
    // What other members do can remove the button that had focus.
    if (this.#hadFocus && !this.shadowRoot?.activeElement) this.focusOn('h2');
    const card = this.renderRoot.querySelector('.challenge');
    const serial = card ? this.play.client?.state.incoming?.serial : undefined;
    if (serial !== this.#shownChallenge) card?.scrollIntoView({ block: 'nearest' });
    this.#shownChallenge = serial;
  }

  protected override render(): unknown {
    const { client } = this.play;
    if (!client) return nothing;
    const { connected, name, state } = client;
    const status = this.#status(client);
    return html`<h2 tabindex="-1">
        ${t('lobby.players')}
        ${connected ? html`<span class="own-name muted">${personBadge([name, ''], 0).picture} <span>${rich('lobby.youAre', { name })}</span></span>` : nothing}
      </h2>
      <div class="announcements" aria-live="polite">
        ${status ? html`<p class="message">${status}</p>` : nothing}
        ${connected && state.incoming ? this.#challenge(client, state.incoming) : nothing}
      </div>
      ${connected ? this.#members(client) : nothing} ${this.#actions(client)}`;
  }

  #status({ connected, state: { ended, calledOff } }: LobbyClient): string | undefined {
    const { directLink } = this.play.hosted;
    if (directLink) return t(`lobby.directLink.${directLink}`);
    if (ended) return t(`lobby.ended.${ended}`);
    if (!connected) return t('lobby.unreachable');
    return calledOff && t(`lobby.calledOff.${calledOff.why}`, { name: calledOff.name });
  }

  #challenge(client: LobbyClient, { from, serial, terms }: Challenge): unknown {
    const challenger = client.state.members.get(from);
    if (!challenger || this.#checkedTerms.value?.terms !== terms) return nothing;
    const { rules } = this.#checkedTerms.value;
    const name = this.#nameOf(challenger);
    const hasGame = this.#hasGameWith(challenger);
    const newRules = hasGame ? undefined : rules;
    const answer = (type: 'accept' | 'decline') => (): void => {
      // The next challenge may appear in the same place.
      ignoreSecondTap();
      client.send({ type, serial });
    };
    const text = newRules
      ? rich('lobby.incoming', {
          name,
          rules: ruleSetLabel(ruleSetOf(newRules)),
          size: boardLabel(newRules.board),
        })
      : rich(hasGame ? 'lobby.incoming.unfinished' : 'lobby.incoming.unsupported', { name });
    return html`<div class="challenge">
      <p>${text}</p>
      ${
        newRules
          ? html`<details>
              <summary>${t('lobby.howToPlay')}</summary>
              <bs-rules-guide .rules=${newRules}></bs-rules-guide>
            </details>`
          : nothing
      }
      ${rules ? html`<button class="primary" @click=${answer('accept')}>${t('lobby.accept')}</button>` : nothing}
      <button @click=${answer('decline')}>${t('lobby.decline')}</button>
    </div>`;
  }

  #members(client: LobbyClient): TemplateResult {
    const { members, id, address } = client.state;
    const others = [...members.values()].filter((member) => member.id !== id);
    return html`<ul aria-label=${t('lobby.players')}>
        ${repeat(
          others,
          (member) => member.id,
          (member) => this.#row(client, member),
        )}
      </ul>
      <p class="how-to-join muted">
        ${sentences(t('lobby.count', { count: others.length }), this.#howToJoin(address))}
      </p>`;
  }

  #friendAt({ id }: MemberInfo): KnownFriend | undefined {
    return this.friends.find(({ listIds }) => listIds.includes(id));
  }

  #nameOf({ id, name }: MemberInfo): string {
    return new FriendStore(this.settings).nicknameOfMember(id) ?? name;
  }

  #hasGameWith(member: MemberInfo): boolean {
    return Boolean(
      this.play.memberGames?.gameWith(member) ?? this.#friendAt(member)?.unfinished[0],
    );
  }

  #howToJoin(address: string | null): string {
    const role = this.play.listRole;
    if (role !== 'server') return t(`lobby.howToJoin.${role}`);
    return address ? t('lobby.howToJoin.server', { address }) : t('lobby.howToJoin.localServer');
  }

  #row(client: LobbyClient, member: MemberInfo): TemplateResult {
    const { id, playing } = member;
    const name = this.#nameOf(member);
    const { id: ownId = '', outgoing, members } = client.state;
    const game = this.play.memberGames?.gameWith(member);
    if (game?.waiting) return this.#waitingRow(name, game.id);
    const score = this.#friendAt(member)?.score;
    const challenged = outgoing === id;
    const action = challenged ? 'withdraw' : 'challenge';
    const status = playing
      ? 'playing'
      : challenged
        ? 'challenged'
        : this.#hasGameWith(member)
          ? 'freeWithGame'
          : 'free';
    const press = (): void => {
      ignoreSecondTap();
      if (challenged) client.send({ type: 'withdraw' });
      else emit(this, 'player-challenge', id);
    };
    const button = html`<button
      class=${challenged ? '' : 'primary'}
      aria-label=${t(`lobby.${action}.label`, { name })}
      @click=${press}
    >
      ${t(`lobby.${action}`)}
    </button>`;
    return html`<li class=${playing ? 'busy' : ''}>
      ${personBadge([name, ''], 0).picture}
      <p>
        <b><bdi>${name}</bdi></b>
        <small class=${challenged ? 'message' : 'muted'}>${t(`lobby.member.${status}`)}</small>
        ${score ? html`<small class="muted">${rich('connection.score', score)}</small>` : nothing}
      </p>
      ${playing || members.get(ownId)?.playing ? nothing : button}
    </li>`;
  }

  /** For a member who has opened their unfinished game with the player. */
  #waitingRow(name: string, id: string): TemplateResult {
    const resume = (): void => {
      this.navigation.replace({ screen: 'game', id });
    };
    return html`<li>
      ${personBadge([name, ''], 0).picture}
      <p>
        <b><bdi>${name}</bdi></b> <small class="message">${t('lobby.member.waiting')}</small>
      </p>
      <button class="primary" aria-label=${t('lobby.resume.label', { name })} @click=${resume}>
        ${t('lobby.resume')}
      </button>
    </li>`;
  }

  #actions({ state: { ended } }: LobbyClient): TemplateResult {
    const role = this.play.listRole;
    const exit = role === 'host' ? 'close' : 'leave';
    const afterEnd = role === 'server' ? 'rejoin' : 'close';
    return html`<div class="actions" ?hidden=${this.adding || (role === 'server' && !ended)}>
        ${role === 'host' ? html`<button @click=${this.#add}>${t('lobby.add')}</button>` : nothing}
        <button @click=${this.#leave}>${t(`lobby.${ended ? afterEnd : exit}`)}</button>
      </div>
      <bs-dialog heading=${t(`lobby.${exit}.heading`)} confirmLabel=${t(`lobby.${exit}.action`)}>
        <p>${t('lobby.leave.advice')}</p>
      </bs-dialog>`;
  }

  readonly #add = (): void => {
    emit(this, 'player-add', undefined);
  };

  readonly #leave = async (): Promise<void> => {
    const { ended, members } = this.play.client?.state ?? {};
    const nothingToLose = ended ?? members?.size === 1;
    if (nothingToLose || (await this.dialog.show())) this.play.returnToServer();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-player-list': PlayerList;
  }
  interface HTMLElementEventMap {
    'player-challenge': CustomEvent<string>;
    'player-add': CustomEvent<undefined>;
  }
}
