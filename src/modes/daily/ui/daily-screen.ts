import { consume } from '@lit/context';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { countHints, replaySave } from '../../../match/restore.ts';
import { dailyKindOn, type DailyKind } from '../../../missions/daily.ts';
import { dayOf, type Day } from '../../../missions/days.ts';
import { streaksOf } from '../../../missions/streak.ts';
import { completedDailies, type Career } from '../../../review/career.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import { boardThumbnail } from '../../../ui/parts/art/board-thumbnail.ts';
import { localNow } from '../../../ui/parts/local-now.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { labelledNumber } from '../../../ui/parts/labelled-number.ts';
import { pageLayout, pageStyles } from '../../../ui/parts/styles/page.styles.ts';
import { ignoreSecondTap } from '../../../ui/parts/tap-guard.ts';
import '../../../ui/parts/top-bar.ts';
import { unfinishedGamesContext, type UnfinishedGames } from '../../../ui/services.ts';
import { dotList, formatDay, sentences } from '../../../ui/text/format.ts';
import { t } from '../../../ui/text/messages.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { isOpenedButNotPlayed } from '../../modes.ts';
import { countedTries, findOrStartDaily, type StoredAttempt } from '../driver.ts';
import './calendar.ts';
import { scoreOf } from './score.ts';

/** A corner of each kind's board, in the characters of `boardThumbnail`. */
const PICTURES: Record<DailyKind['id'], string> = {
  patrol: 'o....(x>..o.o..+',
  echoes: '..-..---o-+-.--#',
  islands: '^^..^..o.+.^(=>^',
  apart: '----.##-----+..o',
  weapons: '+.+..+..+.+.ooox',
  fog: '....(x...o....x.',
  relief: 'o.oo.ox.oo+o.o.o',
};

/** One date's Daily, the streak, and a calendar of the other dates. */
@customElement('bs-daily')
export class DailyScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  @consume({ context: unfinishedGamesContext })
  private games!: UnfinishedGames;

  /** The date chosen in the calendar. Until one is, the screen follows today's. */
  @state() private chosen: Day | undefined;

  readonly #stored = loadingTask(
    this,
    () => [this.games.revision],
    () => Promise.all([this.games.loadCareer(), countedTries(this.services.store)]),
  );

  /** The shown date's game, once it is over. */
  readonly #ended = loadingTask(
    this,
    () => [this.#try?.over && this.#try.id],
    async ([id]) => {
      const save = id ? (await this.services.store.load(id)).value : undefined;
      const game = save && replaySave(save).value;
      if (game) await import('./share-result.ts');
      return game && { game, hints: countHints(save) };
    },
  );

  static override styles = [
    controls,
    pageLayout,
    pageStyles,
    css`
      .kind {
        --picture-size: 68px;
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem 0.8rem;
        align-items: center;
      }
      .kind div {
        flex: 1 1 9rem;
      }
      .kind h2 {
        font-size: 1.5rem;
      }
      /* The calendar stays in place as another date is chosen. */
      .about {
        min-height: 3.9em;
        line-height: 1.3;
      }
      .actions > * {
        --share-button-height: 50px;
        min-height: 50px;
      }
      @media (min-width: 48rem) {
        :host {
          grid-template-columns: 1fr 1fr;
          align-items: start;
          width: min(100%, 56rem);
        }
        bs-top-bar {
          grid-column: 1 / -1;
        }
      }
    `,
  ];

  get #day(): Day {
    return this.chosen ?? dayOf(localNow());
  }

  get #try(): StoredAttempt | undefined {
    return this.#stored.value?.[1].get(this.#day);
  }

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const career = this.#stored.value?.[0];
    return html`<bs-top-bar><h1 tabindex="-1">${t('start.daily')}</h1></bs-top-bar>
      ${career ? [this.#dayCard(), this.#calendarCard(career)] : nothing}`;
  }

  #dayCard(): TemplateResult {
    const day = this.#day;
    const { id, par } = dailyKindOn(day);
    const ended = this.#ended.value?.game.header.id === this.#try?.id && this.#ended.value;
    const isLate = !this.#try && day < dayOf(localNow());
    const isBegun = this.#try && !isOpenedButNotPlayed(this.#try);
    return html`<section class="card">
      <div class="kind">
        ${boardThumbnail(4, PICTURES[id])}
        <div>
          <p class="caps-label">
            ${formatDay(day, { weekday: 'long', month: 'long', day: 'numeric' })}
          </p>
          <h2>${t(`daily.${id}`)}</h2>
          <p>
            <b
              >${ended ? dotList([scoreOf(ended.game, day), ended.hints > 0 && t('history.hints', { count: ended.hints })]) : t('daily.par', { par })}</b
            >
          </p>
        </div>
      </div>
      <p class="about muted">
        ${sentences(t(`daily.${id}.about`), !this.#try?.over && t(isLate ? 'daily.pastDay' : 'daily.singleAttempt'))}
      </p>
      <div class="actions">
        <button class=${this.#try?.over ? '' : 'primary'} @click=${() => void this.#start(day)}>
          ${t(this.#try?.over ? 'daily.open' : isBegun ? 'common.resume' : 'common.start')}
        </button>
        ${ended ? html`<bs-share-result .game=${ended.game} .day=${day} .hints=${ended.hints}></bs-share-result>` : nothing}
      </div>
    </section>`;
  }

  #calendarCard(career: Career): TemplateResult {
    const tries = [...(this.#stored.value?.[1].values() ?? [])];
    const completed = completedDailies(career);
    const { current, best } = streaksOf(completed, localNow());
    return html`<section class="card">
      <div class="figures">
        ${labelledNumber(t('history.streak'), current)}
        ${labelledNumber(t('history.bestStreak'), best)}
        ${labelledNumber(t('daily.completed'), completed.length)}
      </div>
      <bs-calendar
        .today=${dayOf(localNow())}
        .chosen=${this.#day}
        .results=${new Map(career.dailies.map((result) => [result.day, result]))}
        .begun=${tries.filter((each) => !each.over && !isOpenedButNotPlayed(each)).map(({ day }) => day)}
        @day-choose=${this.#choose}
      ></bs-calendar>
    </section>`;
  }

  readonly #choose = ({ detail: day }: CustomEvent<Day>): void => {
    this.chosen = day === dayOf(localNow()) ? undefined : day;
  };

  async #start(day: Day): Promise<void> {
    ignoreSecondTap();
    // If midnight has just passed, the new Daily is shown and nothing starts.
    if (day !== this.#day) {
      this.requestUpdate();
      return;
    }
    const id = await findOrStartDaily(this.services.store, day, localNow());
    if (!this.disconnectSignal.aborted) this.navigation.replace({ screen: 'game', id });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-daily': DailyScreen;
  }
}
