import { SignalWatcher } from '@lit-labs/preact-signals';
import { ContextProvider, type Context } from '@lit/context';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { modeServicesContext } from '../../modes/mode-services.ts';
import { StoredSettings } from '../../storage/stored-settings.ts';
import { followLanguage } from '../../ui/language.ts';
import { loadingTask } from '../../ui/parts/app-element.ts';
import '../../ui/parts/notices.ts';
import { formatRoute, type Route, type ScreenName } from '../../ui/routes.ts';
import * as contexts from '../../ui/services.ts';
import type { Notice } from '../../ui/services.ts';
import { followTheme } from '../../ui/theme.ts';
import type { PlayServices } from '../games/play-services.ts';
import { AppInstallation } from '../install/installation.ts';
import { answerInvitations } from './answer-invitations.ts';
import { NoticeStore } from './notice-store.ts';
import { openStorage } from './open-storage.ts';
import { Router } from './router.ts';
import { fetchScreen, renderScreen } from './screens.ts';
import { UnfinishedGameList } from './unfinished-games.ts';

const LOAD_FAILED_NOTICE: Notice = {
  message: { key: 'notice.notLoaded' },
  tone: 'problem',
  action: { label: 'notice.reload', run: location.reload.bind(location) },
};

/**
 * Routes with the same key share one screen element. A game and its review have the same key, so
 * that the game stays open and connected during the review. All friend routes have the same key, so
 * that connecting to a friend's device carries on when the URL changes.
 */
function screenKeyOf(route: Route): string {
  if (route.screen === 'friend') return route.screen;
  return formatRoute(route.screen === 'game' ? { ...route, review: false } : route);
}

/** Creates the services, provides them to the screens, and shows the screen for the route. */
@customElement('bs-app')
export class AppRoot extends SignalWatcher(LitElement) {
  readonly #notices = new NoticeStore();
  readonly #navigation = new Router();
  readonly #storage = openStorage(this.#notices);
  readonly #settings = new StoredSettings(this.#storage.database);
  readonly #screen = loadingTask(
    this,
    () => [this.#navigation.route.screen, screenKeyOf(this.#navigation.route)] as const,
    ([name]) => this.#loadScreen(name),
  );
  #playServices: PlayServices | undefined;
  #backups: contexts.Backups | undefined;
  /** Where focus goes back to when a notice is dismissed. */
  #lastFocused: HTMLElement | undefined;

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

  constructor() {
    super();
    this.#provide(contexts.settingsContext, this.#settings);
    this.#provide(contexts.navigationContext, this.#navigation);
    this.#provide(
      contexts.installationContext,
      new AppInstallation(this.#notices, this.#storage.database),
    );
    this.#provide(
      contexts.unfinishedGamesContext,
      new UnfinishedGameList(this.#storage, this.#settings, () => this.#loadPlayServices()),
    );
    followTheme(this.#settings);
    followLanguage(this.#settings);
    answerInvitations(this.#settings, () => this.#loadPlayServices());
    this.#reportFailedImports();
  }

  protected override render(): TemplateResult {
    const { route } = this.#navigation;
    // A brief notice floats at the top of the page, where every screen but Home has its top bar.
    const notices = this.#notices.visible.filter(
      ({ tone }) => tone !== 'brief' || route.screen === 'home',
    );
    return html`<main @focusout=${this.#rememberFocus}>
        ${this.#screen.render({ complete: () => keyed(screenKeyOf(route), renderScreen(route)) })}
      </main>
      <bs-notices .notices=${notices} @notice-dismiss=${this.#dismiss}></bs-notices>`;
  }

  async #loadScreen(name: ScreenName): Promise<void> {
    const fetching = fetchScreen(name);
    // Nothing to fetch means that the screen is part of the initial bundle.
    if (!fetching) return;
    await Promise.all([
      fetching,
      this.#loadPlayServices(),
      name === 'settings' && this.#loadBackups(),
      // Another tab may have changed the settings.
      this.#settings.refresh(),
    ]);
  }

  async #loadPlayServices(): Promise<PlayServices> {
    const { createPlayServices } = await import('../games/play-services.ts');
    if (this.#playServices) return this.#playServices;
    const services = createPlayServices({
      ...this.#storage,
      settings: this.#settings,
      navigation: this.#navigation,
      notices: this.#notices,
    });
    this.#provide(contexts.gamesContext, services.games);
    this.#provide(contexts.historyContext, services.history);
    this.#provide(contexts.analystContext, services.analyst);
    this.#provide(modeServicesContext, services.modeServices);
    return (this.#playServices = services);
  }

  async #loadBackups(): Promise<void> {
    const [{ StoredBackups }, { store }] = await Promise.all([
      import('../games/backups.ts'),
      this.#loadPlayServices(),
    ]);
    if (this.#backups) return;
    this.#backups = new StoredBackups(this.#storage.database, store, this.#settings);
    this.#provide(contexts.backupsContext, this.#backups);
  }

  #provide<Service>(context: Context<unknown, Service>, service: Service): void {
    // A provider registers itself with its host.
    new ContextProvider(this, { context, initialValue: service });
  }

  /** Vite sends `vite:preloadError` when an `import()` fails, and then rejects with the same error. */
  #reportFailedImports(): void {
    const reportedErrors = new WeakSet<Error>();
    addEventListener('vite:preloadError', ({ payload }) => {
      reportedErrors.add(payload);
      this.#notices.set('loading', LOAD_FAILED_NOTICE);
    });
    addEventListener('unhandledrejection', (event) => {
      if (reportedErrors.has(event.reason as Error)) event.preventDefault();
    });
  }

  readonly #dismiss = ({ detail: notice }: CustomEvent<Notice>): void => {
    this.#lastFocused?.focus({ preventScroll: true });
    if (notice !== LOAD_FAILED_NOTICE) {
      this.#notices.dismiss(notice);
      return;
    }
    // Cleared with `set`, because `dismiss` would also hide it the next time that a load fails.
    this.#notices.set('loading', undefined);
    // If there is no element to return focus to, the screen itself failed to load.
    if (!this.#lastFocused?.isConnected) this.#navigation.replace({ screen: 'home' });
  };

  readonly #rememberFocus = (event: FocusEvent): void => {
    this.#lastFocused = event.composedPath()[0] as HTMLElement;
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-app': AppRoot;
  }
}
