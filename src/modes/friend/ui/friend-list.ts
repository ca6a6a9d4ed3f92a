import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { ownSide } from '../../../match/players.ts';
import { MAX_NAME_LENGTH } from '../../../rules/basic-schemas.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { icon } from '../../../ui/parts/art/icons.ts';
import { badgeStyles, personBadge } from '../../../ui/parts/badge.ts';
import '../../../ui/parts/dialog.ts';
import type { Dialog } from '../../../ui/parts/dialog.ts';
import { emit } from '../../../ui/parts/emit.ts';
import { normaliseName } from '../../../ui/parts/name-field.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { fields } from '../../../ui/parts/styles/fields.styles.ts';
import { rulesTitle } from '../../../ui/text/labels.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { FriendStore } from '../../friend-store.ts';
import type { KnownFriend } from '../friends.ts';

const ROWS_AT_FIRST = 3;

/**
 * Whoever the player has played, with the score and any unfinished game.
 *
 * @fires friend-choose - the player wants to play this friend
 */
@customElement('bs-friend-list')
export class FriendList extends AppElement {
  @property({ attribute: false }) friends: readonly KnownFriend[] = [];

  @state() private showsAll = false;
  @state() private edited: KnownFriend | undefined;

  @query('#edit') private editDialog!: Dialog;
  @query('#forget') private forgetDialog!: Dialog;
  @query('input') private nameInput!: HTMLInputElement;

  static override styles = [
    controls,
    fields,
    badgeStyles,
    css`
      :host {
        --badge-size: 38px;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        padding-block: 0.7rem 0.3rem;
        padding-inline: 0.9rem 0.4rem;
      }
      h2 {
        font: 700 1.15rem/1.25 var(--display-font);
      }
      li {
        display: flex;
        align-items: center;
      }
      li + li {
        border-top: 1px solid var(--edge);
      }
      button.friend {
        flex: 1;
        flex-wrap: wrap;
        gap: 4px 10px;
        justify-content: start;
        min-width: 0;
        padding: 0.45rem 0;
        line-height: 1.2;
        text-align: start;
        overflow-wrap: anywhere;
      }
      .friend > span {
        flex: 1 1 6rem;
        display: grid;
      }
      .play {
        padding: 0.45rem 0.7rem;
        border: 1px solid var(--control-edge);
        border-radius: 12px;
        font-size: 0.9rem;
      }
      small {
        font-weight: 400;
      }
      bs-dialog {
        --dialog-width: 24rem;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { friends, edited } = this;
    const shown = this.showsAll ? friends : friends.slice(0, ROWS_AT_FIRST);
    const name = edited?.name ?? '';
    return html`<h2 id="heading" tabindex="-1">${t('friends.title')}</h2>
      <ul aria-labelledby="heading">
        ${repeat(shown, ({ id }) => id, this.#row.bind(this))}
      </ul>
      ${shown.length < friends.length ? html`<button class="quiet" @click=${this.#showAll}>${t('friends.showAll', { count: friends.length })}</button>` : nothing}
      <bs-dialog id="edit" heading=${t('friends.edit', { name })}>
        <form class="field" @submit=${this.#rename}>
          <label class="caps-label" for="nickname">${t('friends.nickname')}</label>
          <input
            id="nickname"
            dir="auto"
            required
            maxlength=${MAX_NAME_LENGTH}
            autocomplete="off"
            .value=${live(name)}
          />
        </form>
        <button class="primary" @click=${this.#rename}>${t('friends.rename')}</button>
        <button @click=${this.#forget}>${t('friends.forget')}</button>
      </bs-dialog>
      <bs-dialog
        id="forget"
        heading=${t('friends.forget.heading', { name })}
        confirmLabel=${t('friends.forget')}
      >
        <p>${t('friends.forget.advice')}</p>
      </bs-dialog>`;
  }

  #row(friend: KnownFriend): TemplateResult {
    const { name, score, unfinished } = friend;
    const [game] = unfinished;
    const edit = (): void => {
      this.edited = friend;
      void this.editDialog.show();
    };
    const choose = (): void => {
      emit(this, 'friend-choose', friend);
    };
    const gameLine =
      game &&
      t('friends.unfinished', {
        rules: rulesTitle(game.rules, game.board),
        turn: game.due[ownSide(game.players)] ? 'yours' : 'theirs',
        others: unfinished.length - 1,
      });
    return html`<li>
      <button class="friend quiet" @click=${choose}>
        ${personBadge([name, ''], 0).picture}
        <span>
          <bdi>${name}</bdi>
          <small class="muted">${rich('connection.score', score)}</small>
          ${gameLine ? html`<small class="message">${gameLine}</small>` : nothing}
        </span>
        <b class="play" aria-hidden="true">${t(game ? 'lobby.resume' : 'friends.play')}</b>
      </button>
      <button class="quiet" aria-label=${t('friends.edit', { name })} @click=${edit}>
        ${icon('more')}
      </button>
    </li>`;
  }

  readonly #showAll = (): void => {
    this.showsAll = true;
    this.focusOn(`li:nth-child(${ROWS_AT_FIRST + 1}) button`);
  };

  readonly #rename = (event: Event): void => {
    event.preventDefault();
    const nickname = (this.nameInput.value = normaliseName(this.nameInput.value));
    if (!this.edited || !this.nameInput.reportValidity()) return;
    void new FriendStore(this.settings).update(this.edited.id, { nickname });
    this.editDialog.close();
  };

  readonly #forget = async (): Promise<void> => {
    const { edited } = this;
    this.editDialog.close();
    if (!edited || !(await this.forgetDialog.show())) return;
    await new FriendStore(this.settings).update(edited.id, { forgottenGames: [...edited.games] });
    this.focusOn('h2');
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-friend-list': FriendList;
  }
  interface HTMLElementEventMap {
    'friend-choose': CustomEvent<KnownFriend>;
  }
}
