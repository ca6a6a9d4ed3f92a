import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { DatedFacts } from '../../review/facts.ts';
import { groupsOf } from '../../review/statistics.ts';
import { controls } from '../parts/controls.styles.ts';
import '../parts/dialog.ts';
import type { Dialog } from '../parts/dialog.ts';
import { fields } from '../parts/fields.styles.ts';
import { pageLayout, pageStyles } from '../parts/page.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import { DELETE } from '../wording/saves.ts';
import { counted, rulesTitle } from '../wording/words.ts';
import { gameRow } from './game-row.ts';
import { historyStyles } from './history.styles.ts';
import { medalStyles } from './medal.ts';
import { habitMap, medalsCard, recordCard, shotsToWin } from './record.ts';

const PAGE = 8;

const leftOut = (count: number): string =>
  `${counted(count, 'finished game')} cannot be read: damaged, or saved by a newer Battleship. Nothing has been deleted.`;

const START = { from: 0, top: 0 };

/** Outlasts the screen, so that Back from a review returns to the same games. */
let returningTo = START;

/** The finished games, and the record that they add up to. */
@customElement('bs-history')
export class HistoryScreen extends Screen {
  @state() private games: readonly DatedFacts[] | undefined;
  @state() private progress: [done: number, all: number] | undefined;
  @state() private unreadable = 0;
  @state() private firstListed = 0;
  @state() private chosenRules = '';

  @query('bs-dialog') private dialog!: Dialog;

  static override styles = [controls, fields, pageLayout, pageStyles, medalStyles, historyStyles];

  protected override async firstUpdated(): Promise<void> {
    this.arrive();
    const { from, top } = returningTo;
    returningTo = START;
    this.firstListed = from;
    const archive = await this.services.games.archive();
    const { games, unreadable } = await archive.history(
      (...progress) => (this.progress = progress),
    );
    [this.games, this.unreadable] = [games, unreadable];
    await this.updateComplete;
    requestAnimationFrame(() => {
      scrollTo(0, top);
    });
  }

  protected override render(): TemplateResult {
    const { games, chosenRules } = this;
    return html`<bs-top-bar><h1 tabindex="-1">History</h1></bs-top-bar>
      ${this.unreadable ? html`<p class="refusal wide"><span>${leftOut(this.unreadable)}</span></p>` : nothing}
      ${
        games
          ? html`<div class="column">
                ${games.length ? [guard([games], () => recordCard(games)), this.#list(games)] : this.#nothingYet()}
              </div>
              <div class="column">
                ${guard([games, chosenRules], () => [this.#trends(games), medalsCard(games)])}
              </div>`
          : this.#reading()
      }
      <bs-dialog heading=${DELETE.heading} action=${DELETE.action}>
        <p>${DELETE.advice} Your record and medals are worked out again without it.</p>
      </bs-dialog>`;
  }

  #reading(): unknown {
    if (!this.progress) return nothing;
    return html`<section class="card wide">
      <label for="progress">Reading your games…</label>
      <progress id="progress" value=${this.progress[0]} max=${this.progress[1]}></progress>
    </section>`;
  }

  #nothingYet(): TemplateResult {
    const { navigation } = this.services;
    return html`<section class="card">
      <h2>No finished games yet</h2>
      <p class="muted">
        Each game that you finish is kept here, with its review. Your record and medals grow from
        them.
      </p>
      <button class="primary" @click=${navigation.replace.bind(navigation, { screen: 'computer' })}>
        Play the computer
      </button>
    </section>`;
  }

  #list(games: readonly DatedFacts[]): TemplateResult {
    const last = Math.floor((games.length - 1) / PAGE) * PAGE;
    const from = Math.min(this.firstListed, last);
    const shown = games.toReversed().slice(from, from + PAGE);
    const turn = (label: string, by: number): TemplateResult => {
      const to = Math.max(0, Math.min(last, from + by));
      const go = (): void => {
        this.firstListed = to;
      };
      return html`<button aria-disabled=${to === from} @click=${go}>${label}</button>`;
    };
    return html`<section class="card games">
      <h2>
        Games
        <span class="small muted" aria-live="polite"
          >${from + 1} to ${from + shown.length} of ${games.length}</span
        >
      </h2>
      <ul aria-label="Finished games">
        ${shown.map((game) => gameRow(game, this.#review.bind(this, game), () => void this.#delete(game)))}
      </ul>
      <div class="actions" ?hidden=${last === 0}>
        ${last > 2 * PAGE ? turn('Latest', -Infinity) : nothing} ${turn('Newer', -PAGE)}
        ${turn('Older', PAGE)} ${last > 2 * PAGE ? turn('First', Infinity) : nothing}
      </div>
    </section>`;
  }

  /** Shots and cells can be compared only within one rule set on one board. */
  #trends(games: readonly DatedFacts[]): unknown {
    const titleOf = (game?: DatedFacts): string => (game ? rulesTitle(game.rules, game.board) : '');
    const groups = groupsOf(
      games.filter(({ against }) => against !== 'shared'),
      titleOf,
    );
    const group = groups.find(([first]) => titleOf(first) === this.chosenRules) ?? groups[0];
    if (!group) return nothing;
    const choose = ({ target }: Event): void => {
      this.chosenRules = titleOf(groups[(target as HTMLSelectElement).selectedIndex]?.[0]);
    };
    return html`<section class="card">
      <h2>Shots to win</h2>
      <select aria-label="Rules to chart" @change=${choose}>
        ${groups.map((each) => html`<option .selected=${each === group}>${titleOf(each[0])}</option>`)}
      </select>
      ${shotsToWin(group)}
      <div class="maps">${habitMap(group, 'hidden')} ${habitMap(group, 'opening')}</div>
    </section>`;
  }

  #review({ id }: DatedFacts): void {
    returningTo = { from: this.firstListed, top: scrollY };
    this.services.navigation.go({ screen: 'game', id, review: true });
  }

  async #delete(game: DatedFacts): Promise<void> {
    if (!(await this.dialog.show())) return;
    await this.services.games.delete(game.id);
    this.games = this.games?.filter((other) => other !== game);
    this.focusOn('h1');
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-history': HistoryScreen;
  }
}
