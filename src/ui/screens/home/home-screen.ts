import { consume } from '@lit/context';
import { TaskStatus } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { START_SCREENS, type StartScreen } from '../../../modes/modes.ts';
import { AppElement, loadingTask } from '../../parts/app-element.ts';
import { coverPicture } from '../../parts/art/cover-picture.ts';
import { hullStyles } from '../../parts/art/hulls.ts';
import { icon } from '../../parts/art/icons.ts';
import '../../parts/dialog.ts';
import type { Dialog } from '../../parts/dialog.ts';
import '../../parts/help-button.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import type { Route } from '../../routes.ts';
import { installationContext, type Installation } from '../../services.ts';
import {
  unfinishedGamesContext,
  type UnfinishedGame,
  type UnfinishedGames,
} from '../../services.ts';
import { t, withMessages } from '../../text/messages.ts';
import { gameCard, isListed, labelOf, currentPlayerName, type CardAction } from './game-card.ts';
import { homeStyles } from './home.styles.ts';
import { modePicture } from './mode-pictures.ts';

/** The unfinished games, and a button to start a game in each mode (way to play). */
@customElement('bs-home')
export class HomeScreen extends AppElement {
  @consume({ context: installationContext })
  private installation!: Installation;

  @consume({ context: unfinishedGamesContext })
  private games!: UnfinishedGames;

  /**
   * What the dialog asks to confirm. `name` is the resigning player's name, on a shared device.
   * `endsWithoutWinner` is set if the battle has not begun.
   */
  @state() private confirmation: {
    action: 'resign' | 'delete';
    gameLabel?: string;
    name?: string | undefined;
    endsWithoutWinner?: boolean;
  } = { action: 'resign' };

  @query('#question') private confirmDialog!: Dialog;
  @query('#install') private installDialog!: Dialog;

  readonly #listings = loadingTask(
    this,
    () => [this.games.revision],
    async () => (await this.games.list()).filter(isListed),
  );

  /**
   * The player's rank, and the subtitles that show their progress on the mode buttons. `undefined`
   * until a game has been finished.
   */
  readonly #progress = loadingTask(
    this,
    () => [this.games.revision],
    async () => {
      if (!(await this.games.anyFinished())) return undefined;
      const [{ homeProgress }, career] = await Promise.all([
        withMessages('secondaryScreens', import('./home-progress.ts')),
        this.games.loadCareer(),
      ]);
      return homeProgress(career);
    },
  );

  static override styles = [controls, hullStyles, homeStyles];

  protected override updated(): void {
    const { status, value } = this.#progress;
    this.toggleAttribute('loading-progress', status === TaskStatus.PENDING && !value);
  }

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const listings = this.#listings.value;
    const { action, gameLabel, name, endsWithoutWinner } = this.confirmation;
    return html`<div class="hero ${listings?.length || this.#gamesAtRisk ? 'compact' : ''}">
        ${coverPicture()}
        <h1 tabindex="-1">${t('home.title')}</h1>
        <p>${this.#progress.value?.rank ?? t('home.tagline')}</p>
      </div>
      ${listings ? this.#menu(listings) : nothing}
      <bs-dialog
        id="question"
        heading=${name ? t('home.resignFor', { name }) : t(`save.${action}.heading`)}
        confirmLabel=${t(`common.${action}`)}
      >
        ${gameLabel ? html`<p><b>${gameLabel}</b></p>` : nothing}
        <p>${t(endsWithoutWinner ? 'save.resign.beforeBattle' : `save.${action}.advice`)}</p>
      </bs-dialog>
      <bs-dialog id="install" heading=${t('home.installByHand.heading')}></bs-dialog>`;
  }

  /** Whether there are games that the browser will delete if the app is not used for a week. */
  get #gamesAtRisk(): boolean {
    const hasGames = Boolean(this.#listings.value?.length) || Boolean(this.#progress.value);
    return hasGames && this.installation.deletesGamesAfterAWeek;
  }

  /** Only one unfinished game is listed above the mode buttons, so that they stay in view. */
  #menu(listings: readonly UnfinishedGame[]): TemplateResult {
    const first = listings.find(({ summary }) => summary.ok);
    const others = listings.filter((listing) => listing !== first);
    const cards = (shown: readonly UnfinishedGame[]): unknown =>
      shown.map((listing) => gameCard(listing, (action) => void this.#act(listing, action)));
    return html`<div class="menu">
      ${
        first
          ? html`<ul class="featured-game">
              ${cards([first])}
            </ul>`
          : nothing
      }
      <section class="mode-buttons" aria-label=${t('home.newGame')}>
        ${START_SCREENS.map((screen, index) => this.#modeButton(screen, index === 0 && !first))}
      </section>
      ${this.#gamesAtRisk ? this.#deletionWarning() : nothing} ${this.#secondaryButtons()}
      ${
        others.length
          ? html`<h2 class="caps-label">${t('home.otherGames', { count: others.length })}</h2>
              <ul>
                ${cards(others)}
              </ul>`
          : nothing
      }
    </div>`;
  }

  #modeButton(screen: StartScreen, primary: boolean): TemplateResult {
    const subtitle = this.#progress.value?.subtitleFor(screen) ?? t(`start.${screen}.about`);
    return html`<button class="mode ${primary ? 'primary' : ''}" @click=${this.#go({ screen })}>
      ${modePicture(screen)}
      <span><strong>${t(`start.${screen}`)}</strong> <small>${subtitle}</small></span>
    </button>`;
  }

  #secondaryButtons(): TemplateResult {
    const { method, offlineReady } = this.installation;
    return html`<div class="secondary-buttons">
        <button class="quiet" @click=${this.#go({ screen: 'history' })}>
          ${t('history.title')}
        </button>
        <button class="quiet" @click=${this.#go({ screen: 'settings' })}>
          ${t('settings.title')}
        </button>
        <bs-help-button labelled></bs-help-button>
        ${method && !this.#gamesAtRisk ? this.#installButton() : nothing}
      </div>
      <p class="offline-status muted">
        ${offlineReady ? html`${icon('check')} ${t('home.worksOffline')}` : nothing}
      </p>`;
  }

  #installButton(): TemplateResult {
    return html`<button class="quiet" @click=${this.#install}>
      ${icon('install')} ${t('home.install')}
    </button>`;
  }

  #deletionWarning(): TemplateResult {
    return html`<div class="deletion-warning card">
      <p>${t('home.expiryWarning')}</p>
      <button class="quiet" @click=${this.#go({ screen: 'settings' })}>${t('home.backUp')}</button>
      ${this.#installButton()}
    </div>`;
  }

  async #act({ id, summary }: UnfinishedGame, action: CardAction): Promise<void> {
    if (action !== 'resume') {
      const gameToResign = action === 'resign' && summary.value;
      this.confirmation = {
        action,
        gameLabel: summary.ok ? labelOf(summary.value) : '',
        ...(gameToResign && {
          name: currentPlayerName(gameToResign),
          endsWithoutWinner: gameToResign.placed.includes(false),
        }),
      };
      await this.updateComplete;
      if (!(await this.confirmDialog.show())) return;
      await this.games[action](id);
    }
    if (action === 'delete') this.focusOn('h1');
    else this.navigation.go({ screen: 'game', id });
  }

  #go(route: Route): () => void {
    return () => {
      this.navigation.go(route);
    };
  }

  readonly #install = (): void => {
    if (this.installation.method === 'prompt') this.installation.prompt();
    else void this.#showInstallSteps();
  };

  async #showInstallSteps(): Promise<void> {
    const { installSteps } = await withMessages('secondaryScreens', import('./install-steps.ts'));
    this.installDialog.renderContents = installSteps;
    await this.installDialog.show();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-home': HomeScreen;
  }
}
