import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { deepEqual } from '../../game/canonical-json.ts';
import type { Game } from '../../game/game.ts';
import { otherSide } from '../../game/record.ts';
import { secureRandom } from '../../match/secure-random.ts';
import { isLegalDraft, type Draft, type Layout } from '../../rules/layout.ts';
import { randomLayout } from '../../rules/random-layout.ts';
import { controls } from '../parts/controls.styles.ts';
import { fields } from '../parts/fields.styles.ts';
import '../parts/help-button.ts';
import '../parts/resign-button.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import './placement.ts';
import { placingScreenStyles } from './placement.styles.ts';
import type { Friendship, Play } from '../services.ts';
import { FRIEND_DRAFT, SECOND_PLAYER_DRAFT } from '../setups.ts';
import { REPLACES_DELETED } from '../wording/friends.ts';
import { boardSize } from '../wording/words.ts';
import '../friend/link-bar.ts';
import '../rule-sets/rules-guide.ts';

/** Placing in a game whose rules are settled: against a friend, or second on a shared device. */
@customElement('bs-muster')
export class MusterScreen extends Screen {
  @property({ attribute: false }) play!: Play;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) friend: Friendship | undefined;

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
      summary {
        padding-block: 0.2rem;
        cursor: pointer;
      }
      summary,
      .message {
        font-size: 0.9rem;
      }
    `,
  ];

  get #setting(): typeof FRIEND_DRAFT {
    return this.friend ? FRIEND_DRAFT : SECOND_PLAYER_DRAFT;
  }

  protected override async firstUpdated(): Promise<void> {
    this.arrive();
    const { rules } = this.game.header;
    const stored = await this.services.settings.get(this.#setting);
    const fitsGame = stored && deepEqual(stored.rules, rules) && isLegalDraft(rules, stored.draft);
    this.#change(fitsGame ? stored.draft : randomLayout(rules, secureRandom()));
  }

  protected override render(): TemplateResult {
    const { id, names, rules, starter } = this.game.header;
    const enemy = otherSide(this.play.side);
    const { friend } = this;
    const { trouble, deletedByFriend = [] } = friend ?? {};
    const hasOrphan = deletedByFriend.length > 0 && !this.orphanDeleted;
    const news = hasOrphan ? REPLACES_DELETED : '';
    return html`<bs-top-bar>
        <h1 tabindex="-1">
          ${friend ? nothing : html`<bdi>${names[this.play.side]}</bdi>: `}Place your fleet
        </h1>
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
                <p class="message" aria-live="polite">${trouble ?? news}</p>
                ${hasOrphan ? html`<button @click=${this.#deleteOrphans}>Delete my copy too</button>` : nothing}
                <details>
                  <summary>How ${rules.name} is played</summary>
                  <bs-rules-guide .rules=${rules}></bs-rules-guide>
                </details>
                ${friend ? html`<bs-link-bar .gameId=${id} .friend=${friend}></bs-link-bar>` : nothing}
              </div>
            </bs-placement>`
          : nothing
      }`;
  }

  #change(draft: Draft): void {
    this.draft = draft;
    void this.services.settings.set(this.#setting, { rules: this.game.header.rules, draft });
  }

  readonly #deleteOrphans = async (): Promise<void> => {
    for (const id of this.friend?.deletedByFriend ?? []) await this.services.games.delete(id);
    this.orphanDeleted = true;
    this.focusOn('h1');
  };

  readonly #onDraft = ({ detail }: CustomEvent<Draft>): void => {
    this.#change(detail);
  };

  readonly #ready = async ({ detail: layout }: CustomEvent<Layout>): Promise<void> => {
    await this.play.place(layout);
    await this.services.settings.set(this.#setting, { rules: this.game.header.rules, draft: [] });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-muster': MusterScreen;
  }
}
