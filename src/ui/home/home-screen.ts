import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import type { Listing } from '../../storage/catalogue.ts';
import { hullStyles } from '../art/hulls.ts';
import { icon } from '../art/icons.ts';
import { controls } from '../parts/controls.styles.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import '../parts/help-button.ts';
import { Screen } from '../parts/screen.ts';
import { installationContext, type Installation, type PlainScreen } from '../services.ts';
import { DELETE, RESIGN } from '../wording/saves.ts';
import { chart } from './chart.ts';
import { gameCard, isResumable, sharedTurn, type CardAction } from './game-card.ts';
import { homeStyles } from './home.styles.ts';

const WAYS = [
  ['friend', 'Play a friend'],
  ['pass', 'Pass and play'],
  ['drill', 'Torpedo Drill'],
  ['hunt', 'Torpedo Hunt'],
] as const;

@customElement('bs-home')
export class HomeScreen extends Screen {
  @consume({ context: installationContext, subscribe: true })
  @state()
  private installation!: Installation;

  @state() private listings: Listing[] | undefined;
  @state() private question = RESIGN;

  @query('#question') private questionDialog!: Dialog;
  @query('#install') private installDialog!: Dialog;

  static override styles = [controls, hullStyles, homeStyles];

  protected override firstUpdated(): void {
    this.arrive();
    void this.#list();
    this.services.games.watch(() => void this.#list(), this.left);
  }

  protected override render(): TemplateResult {
    const { heading, action, advice } = this.question;
    return html`<div class="hero ${this.listings?.[1] ? 'low' : ''}">
        ${chart()}
        <h1 tabindex="-1">Battleship</h1>
        <p>Find their fleet before they find yours.</p>
      </div>
      ${this.listings ? this.#menu(this.listings) : nothing}
      <bs-dialog id="question" heading=${heading} action=${action}><p>${advice}</p></bs-dialog>
      <bs-dialog id="install" heading="Add to your Home Screen">
        <p>Tap the browser's <b>Share</b> button, then <b>Add to Home Screen</b>.</p>
        <p class="muted">
          The installed game keeps its own saves, apart from those in the browser.
        </p>
      </bs-dialog>`;
  }

  #menu(listings: Listing[]): TemplateResult {
    const { offer, offlineReady } = this.installation;
    return html`<div class="menu">
      ${
        listings.length
          ? html`<section>
              <h2 class="eyebrow">Unfinished games${listings[2] ? ` (${listings.length})` : ''}</h2>
              <ul>
                ${listings.map((listing) =>
                  gameCard(listing, (action) => void this.#act(listing, action)),
                )}
              </ul>
            </section>`
          : nothing
      }
      <section>
        <h2 class="eyebrow">New game</h2>
        <button class="way primary" @click=${this.#go('computer')}>
          ${icon('target')} Play the computer
        </button>
        <div class="ways">
          ${WAYS.map(([screen, name]) => html`<button class="way" @click=${this.#go(screen)}>${name}</button>`)}
        </div>
      </section>
      <div class="extras">
        <button class="quiet" @click=${this.#go('history')}>History</button>
        <button class="quiet" @click=${this.#go('settings')}>Settings</button>
        <bs-help-button labelled></bs-help-button>
        ${
          offer
            ? html`<button class="quiet" @click=${this.#install}>
                ${icon('install')} Install
              </button>`
            : nothing
        }
      </div>
      <p class="offline muted">${offlineReady ? html`${icon('check')} Works offline` : nothing}</p>
    </div>`;
  }

  async #list(): Promise<void> {
    this.listings = (await this.services.games.listUnfinished()).filter(isResumable);
  }

  async #act({ id, summary }: Listing, action: CardAction): Promise<void> {
    const { games, navigation } = this.services;
    if (action !== 'resume') {
      const who = typeof summary === 'object' && sharedTurn(summary);
      const resign = who ? { ...RESIGN, heading: `Resign for ${who}?` } : RESIGN;
      this.question = action === 'resign' ? resign : DELETE;
      await this.updateComplete;
      if (!(await this.questionDialog.show())) return;
      await games[action](id);
    }
    if (action === 'delete') {
      await this.#list();
      this.focusOn('h1');
    } else navigation.go({ screen: 'game', id });
  }

  #go(screen: PlainScreen): () => void {
    return () => {
      this.services.navigation.go({ screen });
    };
  }

  readonly #install = (): void => {
    const { offer } = this.installation;
    if (typeof offer === 'function') offer();
    else void this.installDialog.show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-home': HomeScreen;
  }
}
