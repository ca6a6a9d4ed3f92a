import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { dailyKindOn } from '../../../missions/daily.ts';
import { dateOf, weekdayOf, type Day } from '../../../missions/days.ts';
import { isOnItsDay } from '../../../missions/streak.ts';
import type { DailyResult } from '../../../review/career.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { icon } from '../../../ui/parts/art/icons.ts';
import { emit } from '../../../ui/parts/emit.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { commaList, formatDay, formatNumber } from '../../../ui/text/format.ts';
import { t } from '../../../ui/text/messages.ts';
import { calendarStyles } from './calendar.styles.ts';
import { describeScore } from './score.ts';

const firstOfMonth = (day: Day): Day => day - dateOf(day).getUTCDate() + 1;

/** The first day of the month after the one that begins on `first`. */
const nextMonth = (first: Day): Day => firstOfMonth(first + 31);

const range = (from: number, length: number): number[] =>
  Array.from({ length }, (_, index) => from + index);

/**
 * A month of Dailies, with the shots that each took.
 *
 * @fires day-choose
 */
@customElement('bs-calendar')
export class Calendar extends AppElement {
  @property({ attribute: false }) today!: Day;
  @property({ attribute: false }) chosen!: Day;
  @property({ attribute: false }) results: ReadonlyMap<Day, DailyResult> = new Map();

  /** The dates whose Daily is under way. */
  @property({ attribute: false }) begun: readonly Day[] = [];

  /** The first day of the month that the player has turned to. */
  @state() private month: Day | undefined;

  static override styles = [controls, calendarStyles];

  protected override render(): TemplateResult {
    const first = this.month ?? firstOfMonth(this.chosen);
    const monday = first - weekdayOf(first);
    const turnButton = (name: 'earlier' | 'later', to: Day): TemplateResult => {
      const isPossible = to >= 0 && to <= this.today;
      const turn = (): void => {
        if (isPossible) this.month = to;
      };
      return html`<button
        class="quiet ${name}"
        aria-label=${t(`daily.calendar.${name}`)}
        aria-disabled=${!isPossible}
        @click=${turn}
      >
        ${icon('back')}
      </button>`;
    };
    return html`<header>
        ${turnButton('earlier', firstOfMonth(first - 1))}
        <h2 id="month" aria-live="polite">
          ${formatDay(first, { month: 'long', year: 'numeric' })}
        </h2>
        ${turnButton('later', nextMonth(first))}
      </header>
      <div class="days" role="radiogroup" aria-labelledby="month">
        ${range(monday, 7).map((day) => html`<span class="caps-label" aria-hidden="true">${formatDay(day, { weekday: 'narrow' })}</span>`)}
        ${repeat(
          range(first, nextMonth(first) - first),
          (day) => day,
          (day) => this.#day(day),
        )}
      </div>`;
  }

  #day(day: Day): TemplateResult {
    const result = this.results.get(day);
    const isInStreak = result?.completed && isOnItsDay(result);
    const name = commaList([
      formatDay(day, { dateStyle: 'full' }),
      t(`daily.${dailyKindOn(day).id}`),
      result ? describeScore(result) : this.begun.includes(day) && t('daily.calendar.begun'),
    ]);
    const choose = (): void => {
      emit(this, 'day-choose', day);
    };
    return html`<label
      class="${result ? 'played' : this.begun.includes(day) ? 'begun' : ''} ${isInStreak ? 'on-its-day' : ''} ${day === this.today ? 'today' : ''}"
      style="grid-column: ${weekdayOf(day) + 1}"
    >
      <input
        type="radio"
        name="day"
        aria-label=${name}
        ?disabled=${day > this.today && !result}
        .checked=${live(day === this.chosen)}
        @change=${choose}
      />
      <span>${formatNumber(dateOf(day).getUTCDate())}</span>
      ${result ? html`<small>${result.completed ? formatToPar(result) : icon('flag')}</small>` : nothing}
    </label>`;
  }
}

const formatToPar = ({ day, shots }: DailyResult): string =>
  t('daily.calendar.toPar', { over: shots - dailyKindOn(day).par });

declare global {
  interface HTMLElementTagNameMap {
    'bs-calendar': Calendar;
  }
  interface HTMLElementEventMap {
    'day-choose': CustomEvent<Day>;
  }
}
