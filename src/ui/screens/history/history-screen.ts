import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { traitsOf } from '../../../modes/modes.ts';
import type { DatedGameFacts } from '../../../review/facts.ts';
import { groupsOf } from '../../../review/statistics.ts';
import { AppElement, loadingTask } from '../../parts/app-element.ts';
import { badgeStyles } from '../../parts/badge.ts';
import '../../parts/dialog.ts';
import type { Dialog } from '../../parts/dialog.ts';
import { medalStyles } from '../../parts/medal.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import { fields } from '../../parts/styles/fields.styles.ts';
import { pageLayout, pageStyles } from '../../parts/styles/page.styles.ts';
import '../../parts/top-bar.ts';
import { gamesContext, historyContext, type Games, type History } from '../../services.ts';
import { loadedMessages } from '../../text/loaded-messages.ts';
import { dotList, formatTimeOrDate } from '../../text/format.ts';
import { gameLabel, rulesTitle } from '../../text/labels.ts';
import { t } from '../../text/messages.ts';
import './coach-card.ts';
import { describeDeletionCost } from './deletion-cost.ts';
import { gameRow } from './game-row.ts';
import { historyStyles } from './history.styles.ts';
import { habitMap, medalsCard, shotsToWinChart, totalsCard } from './statistics.ts';

const PAGE_SIZE = 8;

/** Where the player was in the list when they opened a review, so that Back returns there. */
let savedPosition: { firstListed: number; scrollTop: number } | undefined;

const rulesTitleOf = ({ rules, board }: DatedGameFacts): string => rulesTitle(rules, board);

/** The finished games, with their totals, charts and medals. */
@customElement('bs-history')
export class HistoryScreen extends AppElement {
  @consume({ context: historyContext })
  private history!: History;

  @consume({ context: gamesContext })
  private games!: Games;

  /** The index of the first game on the page, counting from the latest. */
  @state() private firstListed = savedPosition?.firstListed ?? 0;
  /** The title of the rules whose games are charted. Empty until the player chooses. */
  @state() private chartedRules = '';
  /** The name of the game that the delete dialog asks about. */
  @state() private deletingLabel = '';
  /** The dialog's warning of the stars or rank that deleting the game would lose. */
  @state() private deletionCost = '';

  @query('bs-dialog') private dialog!: Dialog;

  readonly #finished = loadingTask(
    this,
    () => [],
    () => this.history.load(),
  );

  static override styles = [
    controls,
    fields,
    pageLayout,
    pageStyles,
    medalStyles,
    badgeStyles,
    historyStyles,
  ];

  protected override async firstUpdated(): Promise<void> {
    this.focusPageHeading();
    const scrollTop = savedPosition?.scrollTop ?? 0;
    savedPosition = undefined;
    await this.#finished.taskComplete;
    requestAnimationFrame(() => {
      scrollTo(0, scrollTop);
    });
  }

  protected override render(): TemplateResult {
    const { games, unreadable, storageReadable = true } = this.#finished.value ?? {};
    return html`<bs-top-bar><h1 tabindex="-1">${t('history.title')}</h1></bs-top-bar>
      ${unreadable ? html`<p class="error-message full-width"><span>${t('history.unreadable', { count: unreadable })}</span></p>` : nothing}
      ${storageReadable ? nothing : html`<p class="error-message full-width"><span>${t('history.storageUnreadable')}</span></p>`}
      ${games && (storageReadable || games.length) ? this.#columns(games) : this.#progress()}
      <bs-dialog heading=${t('save.delete.heading')} confirmLabel=${t('common.delete')}>
        <p><b>${this.deletingLabel}</b></p>
        <p>${t('save.delete.advice')} ${t('history.deleteEffect')}</p>
        <p class="message" ?hidden=${!this.deletionCost}><b>${this.deletionCost}</b></p>
      </bs-dialog>`;
  }

  #columns(games: readonly DatedGameFacts[]): TemplateResult {
    const { language } = loadedMessages();
    return html`<div class="column">
        ${games.length ? [guard([games, language], () => totalsCard(games)), this.#list(games)] : this.#empty()}
      </div>
      <div class="column">
        ${games.length ? html`<bs-coach-card .games=${games}></bs-coach-card>` : nothing}
        ${guard([games, language, this.chartedRules], () => [this.#trends(games), medalsCard(games)])}
      </div>`;
  }

  #progress(): unknown {
    const { progress } = this.history;
    if (progress === undefined) return nothing;
    return html`<section class="card full-width">
      <label for="progress">${t('history.reading')}</label>
      <progress id="progress" value=${progress}></progress>
    </section>`;
  }

  #empty(): TemplateResult {
    const play = (): void => {
      this.navigation.replace({ screen: 'computer' });
    };
    return html`<section class="card">
      <h2>${t('history.empty')}</h2>
      <p class="muted">${t('history.empty.about')}</p>
      <button class="primary" @click=${play}>${t('start.computer')}</button>
    </section>`;
  }

  #list(games: readonly DatedGameFacts[]): TemplateResult {
    const lastPageStart = Math.floor((games.length - 1) / PAGE_SIZE) * PAGE_SIZE;
    const start = Math.min(this.firstListed, lastPageStart);
    const shown = games.toReversed().slice(start, start + PAGE_SIZE);
    const range = { first: start + 1, last: start + shown.length, count: games.length };
    const hasManyPages = lastPageStart > 2 * PAGE_SIZE;
    const pageButton = (label: string, offset: number): TemplateResult => {
      const target = Math.max(0, Math.min(lastPageStart, start + offset));
      const go = (): void => {
        this.firstListed = target;
      };
      return html`<button aria-disabled=${target === start} @click=${go}>${label}</button>`;
    };
    return html`<section class="card games">
      <h2>
        ${t('history.games')}
        <span class="small muted" aria-live="polite">${t('history.games.range', range)}</span>
      </h2>
      <ul aria-label=${t('history.games.list')}>
        ${shown.map((game) => gameRow(game, this.#review.bind(this, game), () => void this.#delete(game)))}
      </ul>
      <div class="actions" ?hidden=${lastPageStart === 0}>
        ${hasManyPages ? pageButton(t('history.page.latest'), -Infinity) : nothing}
        ${pageButton(t('history.page.newer'), -PAGE_SIZE)}
        ${pageButton(t('history.page.older'), PAGE_SIZE)}
        ${hasManyPages ? pageButton(t('history.page.oldest'), Infinity) : nothing}
      </div>
    </section>`;
  }

  /** Charts the games of one rule set and board, since results under different rules are not comparable. */
  #trends(games: readonly DatedGameFacts[]): unknown {
    const groups = groupsOf(
      games.filter(({ mode }) => traitsOf(mode).playedByDeviceOwner && !traitsOf(mode).presetRules),
      rulesTitleOf,
    );
    const group = groups.find(([first]) => rulesTitleOf(first) === this.chartedRules) ?? groups[0];
    if (!group) return nothing;
    const choose = ({ target }: Event): void => {
      const chosen = groups[(target as HTMLSelectElement).selectedIndex];
      if (chosen) this.chartedRules = rulesTitleOf(chosen[0]);
    };
    return html`<section class="card">
      <h2>${t('history.trend')}</h2>
      <select aria-label=${t('history.trend.rules')} @change=${choose}>
        ${groups.map((each) => html`<option .selected=${each === group}>${rulesTitleOf(each[0])}</option>`)}
      </select>
      ${shotsToWinChart(group)}
      <div class="heat-maps">
        ${habitMap(group, 'fleetCells')} ${habitMap(group, 'openingCells')}
      </div>
    </section>`;
  }

  #review({ id }: DatedGameFacts): void {
    savedPosition = { firstListed: this.firstListed, scrollTop: scrollY };
    this.navigation.go({ screen: 'game', id, review: true });
  }

  async #delete(game: DatedGameFacts): Promise<void> {
    const { id } = game;
    this.deletingLabel = dotList([
      gameLabel(traitsOf(game.mode), game),
      formatTimeOrDate(game.playedAt),
    ]);
    this.deletionCost = describeDeletionCost(this.#finished.value?.games ?? [], id);
    if (!(await this.dialog.show())) return;
    await this.games.delete(id);
    await this.#finished.run();
    this.focusOn('h1');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-history': HistoryScreen;
  }
}
