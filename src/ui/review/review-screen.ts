import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Game } from '../../game/game.ts';
import { otherSide, SIDES, type Side } from '../../game/record.ts';
import type { Moment } from '../../review/timeline.ts';
import { icon } from '../art/icons.ts';
import { withHeat } from '../battle/heat.ts';
import { hullsOf, notesOf } from '../battle/views.ts';
import '../board/board.ts';
import { controls } from '../parts/controls.styles.ts';
import '../parts/line-chart.ts';
import { pageLayout, pageStyles } from '../parts/page.styles.ts';
import { Screen } from '../parts/screen.ts';
import '../parts/top-bar.ts';
import { nameOf, type Viewpoint } from '../wording/battle.ts';
import { explain, isMistake, tellMoment, tellOutcome, VERDICTS } from '../wording/review.ts';
import { counted, rulesTitle } from '../wording/words.ts';
import { raceChart } from './race.ts';
import { ReviewController } from './review-controller.ts';
import { reviewStyles } from './review.styles.ts';
import './share-button.ts';
import { accuracyAndLuck, costliestShots } from './summary.ts';

/** Goes through a finished game with both fleets shown, and says how good and how lucky the shots were. */
@customElement('bs-review')
export class ReviewScreen extends Screen {
  @property({ attribute: false }) game!: Game;
  /** Whose shots are summed up. */
  @property({ attribute: false }) side: Side = 0;
  /** Set if neither side is "you": both go by name, and either can be summed up. */
  @property({ type: Boolean }) byName = false;
  /** Set for a game that came in a link. */
  @property({ type: Boolean }) received = false;
  @property({ type: Number }) hints = 0;

  @state() private step = 0;
  @state() private chosenSide: Side | undefined;

  @query('input') private slider!: HTMLInputElement;

  #review!: ReviewController;

  static override styles = [controls, pageLayout, pageStyles, reviewStyles];

  get #viewer(): Viewpoint {
    return { side: this.chosenSide ?? this.side, shared: this.byName };
  }

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.#review = new ReviewController(this.game, this.byName ? SIDES : [this.side], () => {
      this.requestUpdate();
    });
    this.step = this.game.shots.findIndex(({ side }) => side === this.side) + 1;
  }

  protected override async firstUpdated(): Promise<void> {
    this.arrive();
    await this.#review.grade(await this.services.games.archive(), this.left);
  }

  protected override render(): TemplateResult {
    const { game, step } = this;
    const { rules } = game.header;
    const { side } = this.#viewer;
    const { moments } = this.#review.timeline;
    // On a phone only the first board is in view, so it is the one that is fired at.
    const target = otherSide(moments[step - 1]?.shot.side ?? side);
    const appraisal = this.#review.appraisalOf(side);
    return html`<bs-top-bar back>
        <h1 tabindex="-1">Review · ${rulesTitle(rules.name, rules.board)}</h1>
        ${this.received ? nothing : html`<bs-share-button .game=${game} .side=${this.side} ?byName=${this.byName}></bs-share-button>`}
      </bs-top-bar>
      <section class="card verdicts">
        ${this.#sides()} ${appraisal ? accuracyAndLuck(appraisal) : this.#progress()}
        <p class="small outcome">
          ${tellOutcome(game, this.#viewer)}
          ${this.hints ? `Played with ${counted(this.hints, 'hint')}.` : ''}
        </p>
        ${this.received ? html`<p class="small muted">A shared game. It passed its audit, and is not added to your history.</p>` : nothing}
      </section>
      <div class="replay">
        ${this.#board(target)}
        <div class="stepper">
          <button aria-label="Previous shot" aria-disabled=${step === 0} @click=${this.#by(-1)}>
            ${icon('back')}
          </button>
          <input
            type="range"
            aria-label="Shot"
            min="0"
            max=${moments.length}
            .value=${String(step)}
            aria-valuetext="${step} of ${moments.length}"
            @input=${this.#onSlide}
          />
          <button
            class="forward"
            aria-label="Next shot"
            aria-disabled=${step === moments.length}
            @click=${this.#by(1)}
          >
            ${icon('back')}
          </button>
        </div>
        ${this.#story(moments[step - 1])}
        <p class="small muted" ?hidden=${this.#review.due === 0}>
          Green shows each cell’s chance in percent, from what was known then. The frame marks the
          shot, and the large ring the best cell.
        </p>
        ${rules.torpedoes ? nothing : this.#board(otherSide(target))}
      </div>
      <div class="lessons">
        ${appraisal ? costliestShots(game, appraisal, this.#show) : nothing}
        <section class="card" ?hidden=${moments.length === 0}>
          <h2>The race</h2>
          <bs-line-chart
            .chart=${guard([side], () => raceChart(game, moments, this.#viewer))}
            .cursor=${step}
          ></bs-line-chart>
        </section>
      </div>`;
  }

  #sides(): unknown {
    if (!this.byName || this.game.header.rules.torpedoes) return nothing;
    const choose = (side: Side) => (): void => {
      this.chosenSide = side;
    };
    return html`<div class="actions" role="group" aria-label="Whose shots">
      ${SIDES.map((side) => html`<button aria-pressed=${side === this.#viewer.side} @click=${choose(side)}>${nameOf(this.game, side)}</button>`)}
    </div>`;
  }

  #progress(): TemplateResult {
    const { grades, due } = this.#review;
    return grades.size < due
      ? html`<label for="progress">The Admiral is going over the shots…</label>
          <progress id="progress" max=${due} value=${grades.size}></progress>`
      : html`<p class="muted">There are no shots to grade.</p>`;
  }

  #story(moment: Moment | undefined): TemplateResult {
    const grade = this.#review.grades.get(this.step);
    return html`<p class="story ${grade && isMistake(grade) ? 'mistake' : ''}" role="status">
      <span class="eyebrow"
        >${moment ? `Shot ${this.step} · turn ${moment.shot.round}` : 'The start'}</span
      >
      <span
        >${moment ? tellMoment(this.game, moment, this.#viewer) : 'The fleets as they were placed.'}</span
      >
      ${grade ? html`<span><b>${VERDICTS[grade.rating]}.</b> ${explain(this.game.header.rules, grade)}</span>` : nothing}
    </p>`;
  }

  #board(owner: Side): TemplateResult {
    const { start, moments } = this.#review.timeline;
    const moment = moments[this.step - 1];
    const target = moment?.shot.side === otherSide(owner) ? moment : undefined;
    const grade = target && this.#review.grades.get(this.step);
    // A heat map goes with the board as it was known then, on which only this shot is added.
    const { waters, shipStates } = (grade ? target.known : moment) ?? start;
    const shots = grade
      ? [...this.game.shots.slice(0, target.known.shots), target.shot]
      : this.game.shots.slice(0, this.step);
    const then = { ...this.game, waters, shots };
    const { marks } = waters[owner];
    const movedFrom = target
      ? []
      : hullsOf(then, owner, moment?.move?.from, 'ghost').filter(({ look }) => look === 'ghost');
    const notes = notesOf(then, owner);
    return html`<bs-board
      class="${grade ? 'heated' : ''} ${owner === this.#viewer.side ? 'own' : 'enemy'}"
      label=${this.byName ? `${nameOf(this.game, owner)}’s waters` : owner === this.side ? 'Your waters' : 'Enemy waters'}
      aimWord="best cell"
      zoomable
      ?active=${target !== undefined}
      .board=${this.game.header.rules.board}
      .marks=${grade ? marks.with(grade.cell, target.waters[owner].marks[grade.cell] ?? 'unknown') : marks}
      .notes=${grade ? withHeat(notes, grade.chances) : notes}
      .hulls=${[...hullsOf(then, owner, shipStates[owner], 'survivor'), ...movedFrom]}
      .latest=${target ? [target.shot.cell] : []}
      .aimed=${grade && grade.best !== grade.cell ? [grade.best] : []}
    ></bs-board>`;
  }

  #by(steps: number): () => void {
    return () => {
      this.step = Math.max(0, Math.min(this.game.shots.length, this.step + steps));
    };
  }

  readonly #onSlide = (): void => {
    this.step = this.slider.valueAsNumber;
  };

  readonly #show = (step: number): void => {
    this.step = step;
    this.slider.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-review': ReviewScreen;
  }
}
