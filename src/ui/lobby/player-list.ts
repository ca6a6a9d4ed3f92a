import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { LobbyClient } from '../../lobby/lobby-client.ts';
import type { MemberInfo } from '../../lobby/messages.ts';
import { controls } from '../parts/controls.styles.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import { emit } from '../parts/emit.ts';
import { fields } from '../parts/fields.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../rule-sets/rules-guide.ts';
import type { Friends } from '../services.ts';
import { calledOffLine, ENDINGS, howToJoin, INTRODUCTIONS } from '../wording/lobby.ts';
import { boardSize } from '../wording/words.ts';
import { lobbyStyles } from './lobby.styles.ts';

/**
 * The players in the lobby, and the challenges between them.
 *
 * @fires player-challenge - the player chose an opponent
 * @fires player-add - the host wants to bring another player in
 */
@customElement('bs-player-list')
export class PlayerList extends Screen {
  @property({ attribute: false }) friends!: Friends;
  /** Set while the host is already showing an invitation. */
  @property({ type: Boolean }) adding = false;

  @query('bs-dialog') private dialog!: Dialog;

  #hadFocus = false;
  #shownChallenge: number | undefined;

  static override styles = [controls, fields, lobbyStyles];

  protected override firstUpdated(): void {
    const redraw = (): void => {
      this.requestUpdate();
    };
    this.friends.addEventListener('change', redraw, { signal: this.left });
  }

  protected override willUpdate(): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
  }

  /** Buttons come and go as others act, and focus must not go with them. */
  protected override updated(): void {
    if (this.#hadFocus && !this.shadowRoot?.activeElement) this.focusOn('h2');
    const serial = this.friends.lobby.membership?.incoming?.serial;
    if (serial !== this.#shownChallenge)
      this.renderRoot.querySelector('.challenge')?.scrollIntoView({ block: 'nearest' });
    this.#shownChallenge = serial;
  }

  protected override render(): unknown {
    const { lobby } = this.friends;
    const { membership, place } = lobby;
    if (!membership) return nothing;
    const { ended, connected, players, id } = membership;
    const others = [...players.values()].filter((player) => player.id !== id);
    return html`<h2 tabindex="-1">
        Players
        ${connected ? html`<span class="muted">You are <bdi>${membership.name}</bdi></span>` : nothing}
      </h2>
      <div class="news" aria-live="polite">${this.#news(membership)}</div>
      ${
        connected
          ? html`<ul aria-label="Players" tabindex=${others.length > 4 ? 0 : -1}>
                ${repeat(
                  others,
                  (player) => player.id,
                  (player) => this.#row(membership, player),
                )}
              </ul>
              <p class="hint muted">
                ${others.length ? '' : 'Nobody else is here yet.'} ${howToJoin(lobby, membership)}
              </p>`
          : nothing
      }
      <div class="actions" ?hidden=${this.adding || (place === 'server' && !ended)}>
        ${place === 'host' ? html`<button @click=${this.#add}>Add a player</button>` : nothing}
        <button @click=${this.#leave}>
          ${ended ? (place === 'server' ? 'Join the list again' : 'Close the list') : place === 'host' ? 'Close the list' : 'Leave the list'}
        </button>
      </div>
      <bs-dialog
        heading=${place === 'host' ? 'Close the list?' : 'Leave the list?'}
        action=${place === 'host' ? 'Close it' : 'Leave'}
      >
        <p>Games that have begun carry on. Coming back takes another exchange of codes.</p>
      </bs-dialog>`;
  }

  #news(membership: LobbyClient): unknown {
    const { ended, connected } = membership;
    const { introduction } = this.friends.lobby;
    const line = introduction
      ? INTRODUCTIONS[introduction]
      : ended
        ? ENDINGS[ended]
        : connected
          ? calledOffLine(membership)
          : 'The list is out of reach. Trying again…';
    return html`${line ? html`<p class="message">${line}</p>` : nothing}
    ${connected ? this.#incoming(membership) : nothing}`;
  }

  #incoming(membership: LobbyClient): unknown {
    const { incoming, players } = membership;
    if (!incoming) return nothing;
    const rules = this.friends.lobby.rulesIn(incoming.terms);
    // The second half of a double click would answer the next challenge.
    const answer =
      (type: 'accept' | 'decline') =>
      ({ detail: clicks }: MouseEvent): void => {
        if (clicks < 2) membership.request({ type, serial: incoming.serial });
      };
    const carriesOn = this.friends.lobby.unfinished.has(incoming.from);
    return html`<div class="challenge">
      <p>
        <b><bdi>${players.get(incoming.from)?.name}</bdi></b> challenges you to
        ${carriesOn ? 'finish the game that you two have begun.' : rules ? html`<b>${rules.name}</b>, <span class="size">${boardSize(rules.board)}.</span>` : 'rules that this version cannot play.'}
      </p>
      ${
        rules && !carriesOn
          ? html`<details>
              <summary>How it is played</summary>
              <bs-rules-guide .rules=${rules}></bs-rules-guide>
            </details>`
          : nothing
      }
      ${rules ? html`<button class="primary" @click=${answer('accept')}>Accept</button>` : nothing}
      <button @click=${answer('decline')}>Decline</button>
    </div>`;
  }

  #row(membership: LobbyClient, { id, name, playing, waitingFor }: MemberInfo): TemplateResult {
    const game = this.friends.lobby.unfinished.get(id);
    if (game && waitingFor === membership.id) return this.#waitingRow(name, game);
    const challenged = membership.outgoing === id;
    const busy = membership.players.get(membership.id ?? '')?.playing;
    const press = ({ detail: clicks }: MouseEvent): void => {
      if (clicks > 1) return;
      if (challenged) membership.request({ type: 'withdraw' });
      else emit(this, 'player-challenge', id);
    };
    const verb = challenged ? 'Withdraw' : 'Challenge';
    return html`<li class=${playing ? '' : 'free'}>
      <p>
        <b><bdi>${name}</bdi></b>
        <small class=${challenged ? 'message' : 'muted'}
          >${playing ? 'In a game' : challenged ? 'Waiting for an answer…' : game ? 'Free · your unfinished game will carry on' : 'Free'}</small
        >
      </p>
      ${
        playing || busy
          ? nothing
          : html`<button
              class=${challenged ? '' : 'primary'}
              aria-label="${verb} ${challenged ? 'the challenge to ' : ''}${name}"
              @click=${press}
            >
              ${verb}
            </button>`
      }
    </li>`;
  }

  #waitingRow(name: string, id: string): TemplateResult {
    const { navigation } = this.services;
    return html`<li class="free">
      <p>
        <b><bdi>${name}</bdi></b> <small class="message">Waiting for you in your game</small>
      </p>
      <button
        class="primary"
        aria-label="Resume the game with ${name}"
        @click=${navigation.replace.bind(navigation, { screen: 'game', id })}
      >
        Resume
      </button>
    </li>`;
  }

  readonly #add = (): void => {
    emit(this, 'player-add', undefined);
  };

  readonly #leave = async (): Promise<void> => {
    const { lobby } = this.friends;
    const nothingToLose = lobby.membership?.ended ?? lobby.membership?.players.size === 1;
    if (nothingToLose || (await this.dialog.show())) lobby.leave();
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
