import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { alike } from '../../game/canonical.ts';
import type { Game } from '../../game/game.ts';
import { otherSide } from '../../game/record.ts';
import { freshRandom } from '../../match/entropy.ts';
import { isLegalDraft, type Draft, type Layout } from '../../rules/layout.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import '../parts/help-button.ts';
import '../parts/resign-button.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import '../placing/placement.ts';
import { placingScreenStyles } from '../placing/placement.styles.ts';
import type { Friendship, Play } from '../services.ts';
import { FRIEND_DRAFT } from '../settings.ts';
import { LINK_TROUBLES, REPLACES_DELETED } from '../wording/friends.ts';
import { boardSize } from '../wording/words.ts';
import './link-bar.ts';

/** Placing against a friend, who places at the same time. The rules are settled by now. */
@customElement('bs-muster')
export class MusterScreen extends Screen {
  @property({ attribute: false }) play!: Play;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) friend!: Friendship;

  @state() private draft: Draft | undefined;

  @state() private orphanDeleted = false;

  static override styles = [
    controls,
    fields,
    placingScreenStyles,
    css`
      .card {
        padding: 0.4rem 0.75rem 0.15rem;
        overflow-wrap: anywhere;
      }
      .message {
        font-size: 0.9rem;
      }
    `,
  ];

  protected override async firstUpdated(): Promise<void> {
    this.focusOn('h1');
    const { rules } = this.game.header;
    const stored = await this.services.settings.get(FRIEND_DRAFT);
    const fitsGame = stored && alike(stored.rules, rules) && isLegalDraft(rules, stored.draft);
    this.#change(fitsGame ? stored.draft : randomLayout(rules, freshRandom()));
  }

  protected override render(): TemplateResult {
    const { id, names, rules, starter } = this.game.header;
    const enemy = otherSide(this.play.side);
    const { link, deletedByFriend } = this.friend;
    const hasOrphan = deletedByFriend.length > 0 && !this.orphanDeleted;
    const news = hasOrphan ? REPLACES_DELETED : '';
    return html`<bs-top-bar>
        <h1 tabindex="-1">Place your fleet</h1>
        <bs-help-button></bs-help-button>
        <bs-resign-button .play=${this.play}></bs-resign-button>
      </bs-top-bar>
      ${
        this.draft
          ? html`<bs-placement
              .rules=${rules}
              .draft=${this.draft}
              @draft-change=${this.#onDraft}
              @fleet-ready=${this.#ready}
            >
              <div class="card">
                <p aria-live="polite">
                  <b><bdi>${names[enemy]}</bdi></b>
                  ${this.game.commitments[enemy] ? 'is ready' : 'is placing ships'}
                </p>
                <p class="muted">
                  ${rules.name}, ${boardSize(rules.board)}.
                  ${starter === enemy ? 'They fire' : 'You fire'} first.
                </p>
                <p class="message" aria-live="polite">
                  ${link === 'connected' ? news : LINK_TROUBLES[link]}
                </p>
                ${hasOrphan ? html`<button @click=${this.#deleteOrphans}>Delete my copy too</button>` : nothing}
                <bs-link-bar .gameId=${id} .friend=${this.friend}></bs-link-bar>
              </div>
            </bs-placement>`
          : nothing
      }`;
  }

  #change(draft: Draft): void {
    this.draft = draft;
    void this.services.settings.set(FRIEND_DRAFT, { rules: this.game.header.rules, draft });
  }

  readonly #deleteOrphans = async (): Promise<void> => {
    for (const id of this.friend.deletedByFriend) await this.services.games.delete(id);
    this.orphanDeleted = true;
    this.focusOn('h1');
  };

  readonly #onDraft = ({ detail }: CustomEvent<Draft>): void => {
    this.#change(detail);
  };

  readonly #ready = async ({ detail: layout }: CustomEvent<Layout>): Promise<void> => {
    await this.play.place(layout);
    await this.services.settings.set(FRIEND_DRAFT, { rules: this.game.header.rules, draft: [] });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-muster': MusterScreen;
  }
}
