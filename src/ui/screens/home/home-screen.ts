import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { START_SCREENS } from '../../../modes/modes.ts';
import type { Listing } from '../../../storage/game-rows.ts';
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
import { unfinishedGamesContext, type UnfinishedGames } from '../../services.ts';
import { rich, t } from '../../text/messages.ts';
import { gameCard, isListed, currentPlayerName, type CardAction } from './game-card.ts';
import { homeStyles } from './home.styles.ts';

/** The unfinished games, and a button for each way to start one. */
@customElement('bs-home')
export class HomeScreen extends AppElement {
  @consume({ context: installationContext })
  private installation!: Installation;

  @consume({ context: unfinishedGamesContext })
  private games!: UnfinishedGames;

  /** What the dialog asks to confirm. `name` is who would resign, where two share the device. */
  @state() private question: { action: 'resign' | 'delete'; name?: string | undefined } = {
    action: 'resign',
  };

  @query('#question') private questionDialog!: Dialog;
  @query('#install') private installDialog!: Dialog;

  readonly #listings = loadingTask(
    this,
    () => [this.games.revision],
    async () => (await this.games.list()).filter(isListed),
  );

  /** Whether there are games that the browser would delete after a week. */
  readonly #gamesAtRisk = loadingTask(
    this,
    () => [this.installation.deletesAfterAWeek, this.#listings.value?.length],
    async ([deletes, listed]) => deletes && (Boolean(listed) || (await this.games.anyFinished())),
  );

  static override styles = [controls, hullStyles, homeStyles];

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const listings = this.#listings.value;
    const { action, name } = this.question;
    return html`<div class="hero ${listings && listings.length > 1 ? 'compact' : ''}">
        ${coverPicture()}
        <h1 tabindex="-1">${t('home.title')}</h1>
        <p>${t('home.tagline')}</p>
      </div>
      ${listings ? html`<div class="menu">${this.#unfinished(listings)} ${this.#newGame()} ${this.#extras()}</div>` : nothing}
      <bs-dialog
        id="question"
        heading=${name ? t('home.resignFor', { name }) : t(`save.${action}.heading`)}
        action=${t(`common.${action}`)}
      >
        <p>${t(`save.${action}.advice`)}</p>
      </bs-dialog>
      <bs-dialog id="install" heading=${t('home.installByHand.heading')}>
        <p>${rich('home.installByHand.steps')}</p>
        <p class="muted">${t('home.installByHand.saves')}</p>
      </bs-dialog>`;
  }

  #unfinished(listings: readonly Listing[]): unknown {
    if (!listings.length) return nothing;
    return html`<section>
      <h2 class="caps-label">${t('home.unfinished', { count: listings.length })}</h2>
      <ul>
        ${listings.map((listing) => gameCard(listing, (action) => void this.#act(listing, action)))}
      </ul>
    </section>`;
  }

  #newGame(): TemplateResult {
    const others = START_SCREENS.filter((screen) => screen !== 'computer');
    return html`<section>
      <h2 class="caps-label">${t('home.newGame')}</h2>
      <button class="mode primary" @click=${this.#go({ screen: 'computer' })}>
        ${icon('target')} ${t('start.computer')}
      </button>
      <div class="other-modes">
        ${others.map((screen) => html`<button class="mode" @click=${this.#go({ screen })}>${t(`start.${screen}`)}</button>`)}
      </div>
    </section>`;
  }

  #extras(): TemplateResult {
    const { method, offlineReady } = this.installation;
    const atRisk = this.#gamesAtRisk.value;
    const install = html`<button class="quiet" @click=${this.#install}>
      ${icon('install')} ${t('home.install')}
    </button>`;
    return html`${atRisk ? this.#weekLimit(install) : nothing}
      <div class="extras">
        <button class="quiet" @click=${this.#go({ screen: 'history' })}>
          ${t('history.title')}
        </button>
        <button class="quiet" @click=${this.#go({ screen: 'settings' })}>
          ${t('settings.title')}
        </button>
        <bs-help-button labelled></bs-help-button>
        ${method && !atRisk ? install : nothing}
      </div>
      <p class="offline muted">
        ${offlineReady ? html`${icon('check')} ${t('home.worksOffline')}` : nothing}
      </p>`;
  }

  #weekLimit(installButton: TemplateResult): TemplateResult {
    return html`<div class="week-limit card">
      <p>${t('home.weekLimit')}</p>
      ${installButton}
      <button class="quiet" @click=${this.#go({ screen: 'settings' })}>${t('home.backUp')}</button>
    </div>`;
  }

  async #act({ id, summary }: Listing, action: CardAction): Promise<void> {
    if (action !== 'resume') {
      const name = action === 'resign' && summary.ok ? currentPlayerName(summary.value) : undefined;
      this.question = { action, name };
      await this.updateComplete;
      if (!(await this.questionDialog.show())) return;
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
    else void this.installDialog.show();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-home': HomeScreen;
  }
}
