import { provide } from '@lit/context';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Database, type Trouble } from '../storage/database.ts';
import { StoredSettings } from '../storage/stored-settings.ts';
import '../ui/home/home-screen.ts';
import '../ui/parts/notices.ts';
import type { Notice } from '../ui/parts/notices.ts';
import { installationContext, servicesContext } from '../ui/services.ts';
import type { Installation, Route, Services } from '../ui/services.ts';
import { createGames } from './games.ts';
import { watchInstallOffer } from './install-offer.ts';
import { NoticeBoard } from './notice-board.ts';
import { makeRoute, Router } from './router.ts';
import { keepOffline } from './updates.ts';

const STORAGE_TROUBLE: Record<Trouble, string> = {
  full: 'Storage is full, so games are not being saved. Keep this page open, and delete old games or free some space.',
  refused:
    'This browser refuses storage, so games are not being saved. You can play on while this page is open.',
};

const NOT_LOADED: Notice = {
  text: 'Part of the game could not be loaded. Check the connection.',
  trouble: true,
  action: { label: 'Reload', run: location.reload.bind(location) },
};

/** Wires the services together, and shows the screen for the route. */
@customElement('bs-app')
export class App extends LitElement {
  readonly #redraw = (): void => {
    this.requestUpdate();
  };
  readonly #board = new NoticeBoard(this.#redraw);
  readonly #router = new Router(this.#redraw);
  readonly #database = new Database((trouble) => {
    this.#board.post('storage', { text: STORAGE_TROUBLE[trouble], trouble: true });
  });
  readonly #settings = new StoredSettings(this.#database);
  /** Where focus goes back to when the notice that took it is dismissed. */
  #lastFocused: HTMLElement | undefined;

  @provide({ context: servicesContext })
  services: Services = {
    games: createGames({
      database: this.#database,
      settings: this.#settings,
      board: this.#board,
      router: this.#router,
    }),
    settings: this.#settings,
    navigation: this.#router,
  };

  @provide({ context: installationContext })
  installation: Installation = { offlineReady: false, offer: undefined };

  static override styles = css`
    :host,
    main {
      display: flex;
      flex: 1;
      flex-direction: column;
    }
    :host {
      box-sizing: border-box;
      min-height: 100dvh;
      padding: env(safe-area-inset-top) max(clamp(10px, 2.4vw, 2rem), env(safe-area-inset-right))
        env(safe-area-inset-bottom) max(clamp(10px, 2.4vw, 2rem), env(safe-area-inset-left));
    }
  `;

  protected override firstUpdated(): void {
    watchInstallOffer((offer) => {
      this.installation = { ...this.installation, offer };
    });
    void keepOffline(this.#board, () => {
      this.installation = { ...this.installation, offlineReady: true };
    });
    // Vite sends this when a part of the app that loads on demand cannot be fetched.
    addEventListener('vite:preloadError', () => {
      this.#board.post('loading', NOT_LOADED);
    });
  }

  protected override render(): TemplateResult {
    const { route } = this.#router;
    // A game stays open, and so stays linked to a friend, while its review is looked at.
    const key = makeRoute(route).replace('/review', '');
    return html`<main @focusout=${this.#noteFocus}>${keyed(key, screenFor(route))}</main>
      <bs-notices .notices=${this.#board.notices} @notice-dismiss=${this.#dismiss}></bs-notices>`;
  }

  readonly #dismiss = ({ detail }: CustomEvent<Notice>): void => {
    this.#lastFocused?.focus({ preventScroll: true });
    if (detail !== NOT_LOADED) {
      this.#board.dismiss(detail);
      return;
    }
    // The next failure must be told too. With nothing to focus, it was the screen that did not load.
    this.#board.withdraw('loading');
    if (!this.#lastFocused?.isConnected) this.#router.replace({ screen: 'home' });
  };

  readonly #noteFocus = (event: FocusEvent): void => {
    this.#lastFocused = event.composedPath()[0] as HTMLElement;
  };
}

/** A screen that loads on demand comes to life in place when its code arrives. */
function screenFor(route: Route): TemplateResult {
  switch (route.screen) {
    case 'home':
      return html`<bs-home></bs-home>`;
    case 'computer':
      void import('./engine.ts');
      return html`<bs-setup></bs-setup>`;
    case 'pass':
      void import('../ui/passing/pass-screen.ts');
      return html`<bs-pass></bs-pass>`;
    case 'drill':
    case 'hunt':
      void import('../ui/torpedo/torpedo-start.ts');
      return html`<bs-torpedo-start .kind=${route.screen}></bs-torpedo-start>`;
    case 'friend':
      void import('../ui/friend/friend-screen.ts');
      return html`<bs-friend .code=${route.code}></bs-friend>`;
    case 'game':
      void import('./engine.ts');
      return html`<bs-game .gameId=${route.id} ?review=${route.review}></bs-game>`;
    case 'shared':
      void import('../ui/review/shared-screen.ts');
      return html`<bs-shared .code=${route.id}></bs-shared>`;
    case 'history':
      void import('../ui/history/history-screen.ts');
      return html`<bs-history></bs-history>`;
    case 'settings':
      void import('../ui/settings/settings-screen.ts');
      return html`<bs-settings></bs-settings>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-app': App;
  }
}
