import { watch } from '@lit-labs/preact-signals';
import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { playedShots, type Game } from '../../../game/game.ts';
import { otherSide, SIDES, type Side } from '../../../game/record.ts';
import { cellResultsOf } from '../../../game/shot.ts';
import { nextTask } from '../../../lib/next-task.ts';
import { isMistake } from '../../../review/grade-summary.ts';
import { ruleSetOf } from '../../../rules/rule-sets.ts';
import { hasOneShooter, shownRoundNumber } from '../../../rules/rules.ts';
import { analystContext, type Analyst } from '../../services.ts';
import { loadedMessages } from '../../text/loaded-messages.ts';
import { sentences } from '../../text/format.ts';
import { rulesTitle } from '../../text/labels.ts';
import { rich, t } from '../../text/messages.ts';
import { watersLabel, type Perspective } from '../../text/perspective.ts';
import { AppElement } from '../app-element.ts';
import { icon } from '../art/icons.ts';
import '../board/board.ts';
import { drawnShipsAfloat, drawnShipsOf, latestShotByCell } from '../board/game-layers.ts';
import { sonarAreasOn } from '../board/weapon-areas.ts';
import { withHeat } from '../board/heat-map.ts';
import '../line-chart.ts';
import { controls } from '../styles/controls.styles.ts';
import { pageLayout, pageStyles } from '../styles/page.styles.ts';
import '../top-bar.ts';
import { betterCells, betterWeaponAreas } from './better-shot.ts';
import { Grading } from './grading.ts';
import { hitsChart } from './hits-chart.ts';
import './retry-button.ts';
import { reviewStyles } from './review.styles.ts';
import { describeOutcome, describeShot, explainGrade, ratingLabel } from './sentences.ts';
import './share-button.ts';
import { StagedRender } from './staged-render.ts';
import { accuracyAndLuckFigures, worstShotsCard } from './summary.ts';

/** Steps through a finished game with both fleets shown, and says how good and how lucky the shots were. */
@customElement('bs-review')
export class Review extends AppElement {
  @consume({ context: analystContext })
  private analyst!: Analyst;

  @property({ attribute: false }) game!: Game;
  /**
   * The shots of `perspective.side` are graded. If `perspective.usesPlayerNames` is set, both
   * sides' shots are graded, and the player picks which side to see.
   */
  @property({ attribute: false }) perspective!: Perspective;
  /** The name of the campaign mission or daily puzzle, if the game was one. It goes in the title. */
  @property({ attribute: false }) missionOrDaily: string | undefined;
  /** Whether the game was opened from a shared link. */
  @property({ type: Boolean }) fromSharedLink = false;
  /** The number of turns on which the player took a hint. */
  @property({ type: Number }) hints = 0;

  /** The number of the latest shot shown, from 1. It is 0 before the first shot. */
  @state() private shotNumber = 0;
  @state() private chosenSide: Side | undefined;

  @query('input') private slider!: HTMLInputElement;

  readonly #sections = new StagedRender(['replay', 'controls', 'secondBoard', 'analysis'] as const);
  #grading!: Grading;

  static override styles = [controls, pageLayout, pageStyles, reviewStyles];

  get #perspective(): Perspective {
    return { ...this.perspective, side: this.chosenSide ?? this.perspective.side };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { side, usesPlayerNames } = this.perspective;
    this.shotNumber = playedShots(this.game).findIndex((shot) => shot.side === side) + 1;
    this.#grading = new Grading(this.game, usesPlayerNames ? SIDES : [side]);
  }

  /** The first render gets its own task, because `connectedCallback` has just replayed the game. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await nextTask();
    await super.scheduleUpdate();
  }

  protected override async firstUpdated(): Promise<void> {
    this.focusPageHeading();
    await this.#sections.showAll();
    await this.#grading.run(this.analyst, this.disconnectSignal);
  }

  protected override render(): TemplateResult {
    const { game, hints } = this;
    const { rules } = game.header;
    const summary = this.#grading.summaryOf(this.#perspective.side);
    return html`<bs-top-bar back>
        <h1 tabindex="-1">
          ${t('review.title', { rules: this.missionOrDaily ?? rulesTitle(ruleSetOf(rules), rules.board) })}
        </h1>
        <slot name="share">
          ${this.fromSharedLink ? nothing : html`<bs-share-button .game=${game} .perspective=${this.perspective} .hints=${hints}></bs-share-button>`}
        </slot>
      </bs-top-bar>
      <section class="card overview">
        ${this.#sideButtons()}
        <div class="grades">${summary ? accuracyAndLuckFigures(summary) : this.#progress()}</div>
        <p class="small outcome">
          ${sentences(describeOutcome(game, this.#perspective), hints > 0 && t('review.hints', { count: hints }))}
        </p>
        ${this.fromSharedLink ? html`<p class="small muted">${t('review.sharedGameNote')}</p>` : nothing}
        <slot></slot>
      </section>
      ${this.#sections.isShown('replay') ? this.#replay() : nothing}
      ${this.#sections.isShown('analysis') ? this.#analysis() : nothing}`;
  }

  #replay(): TemplateResult {
    const { rules } = this.game.header;
    const shooter = this.#grading.timeline.statesAfterShots[this.shotNumber - 1]?.shot.side;
    // The board being fired at comes first, because on a phone only the first board is in view.
    const targetSide = otherSide(shooter ?? this.#perspective.side);
    const showsSecondBoard = !hasOneShooter(rules) && this.#sections.isShown('secondBoard');
    return html`<div class="replay ${hasOneShooter(rules) ? 'one-board' : ''}">
      ${this.#board(targetSide)} ${this.#sections.isShown('controls') ? this.#controls() : nothing}
      ${showsSecondBoard ? this.#board(otherSide(targetSide)) : nothing}
    </div>`;
  }

  #controls(): TemplateResult {
    const { weapons } = this.game.header.rules;
    return html`${this.#stepper()} ${this.#commentary()} ${this.#retryButton()}
      <p class="small muted" ?hidden=${this.#grading.total === 0}>
        ${sentences(t('review.legend'), weapons && t('review.legend.weapons'))}
      </p>`;
  }

  #analysis(): TemplateResult {
    const { game } = this;
    const { side } = this.#perspective;
    const { statesAfterShots } = this.#grading.timeline;
    const summary = this.#grading.summaryOf(side);
    return html`<div class="analysis">
      ${summary ? worstShotsCard(game, summary, this.#jumpTo) : nothing}
      <section class="card" ?hidden=${statesAfterShots.length === 0}>
        <h2>${t('review.hitsChart')}</h2>
        <bs-line-chart
          .chart=${guard([side, loadedMessages().language], () => hitsChart(game.header.rules, statesAfterShots, this.#perspective))}
          .cursor=${this.shotNumber}
        ></bs-line-chart>
      </section>
    </div>`;
  }

  #sideButtons(): unknown {
    const { usesPlayerNames, names, side: shownSide } = this.#perspective;
    if (!usesPlayerNames || hasOneShooter(this.game.header.rules)) return nothing;
    const choose = (side: Side) => (): void => {
      this.chosenSide = side;
    };
    return html`<div class="actions" role="group" aria-label=${t('review.whoseShots')}>
      ${SIDES.map((side) => html`<button aria-pressed=${side === shownSide} @click=${choose(side)}><bdi>${names[side]}</bdi></button>`)}
    </div>`;
  }

  #progress(): TemplateResult {
    const { count: gradedCount, total, isComplete } = this.#grading;
    return !isComplete
      ? html`<label for="progress">${t('review.grading')}</label>
          <progress id="progress" max=${total} value=${watch(gradedCount)}></progress>`
      : html`<p class="muted">${t('review.nothingToGrade')}</p>`;
  }

  #stepper(): TemplateResult {
    const { shotNumber } = this;
    const shotCount = this.#grading.timeline.statesAfterShots.length;
    const goTo = (next: number) => (): void => {
      this.shotNumber = Math.max(0, Math.min(shotCount, next));
    };
    return html`<div class="stepper">
      <button
        aria-label=${t('review.previous')}
        aria-disabled=${shotNumber === 0}
        @click=${goTo(shotNumber - 1)}
      >
        ${icon('back')}
      </button>
      <input
        type="range"
        aria-label=${t('review.slider')}
        min="0"
        max=${shotCount}
        .value=${String(shotNumber)}
        aria-valuetext=${t('review.slider.value', { shotNumber, shotCount })}
        @input=${this.#onSlide}
      />
      <button
        class="next-shot"
        aria-label=${t('review.next')}
        aria-disabled=${shotNumber === shotCount}
        @click=${goTo(shotNumber + 1)}
      >
        ${icon('back')}
      </button>
    </div>`;
  }

  #commentary(): TemplateResult {
    const { shotNumber } = this;
    const { rules } = this.game.header;
    const stateAfterShot = this.#grading.timeline.statesAfterShots[shotNumber - 1];
    const grade = this.#grading.gradeAt(shotNumber);
    const title = stateAfterShot
      ? t('review.shotTitle', {
          shotNumber,
          round: shownRoundNumber(rules, stateAfterShot.shot.round),
        })
      : t('review.start');
    const text = stateAfterShot
      ? describeShot(rules, stateAfterShot, this.#perspective)
      : t('review.start.about');
    return html`<p class="commentary ${grade && isMistake(grade) ? 'mistake' : ''}" role="status">
      <span class="caps-label">${title}</span>
      <span>${text}</span>
      ${grade ? html`<span>${rich('review.rated', { rating: ratingLabel(grade), reason: explainGrade(rules, grade) })}</span>` : nothing}
    </p>`;
  }

  #retryButton(): unknown {
    const grade = this.#grading.gradeAt(this.shotNumber);
    if (!grade || !isMistake(grade)) return nothing;
    return html`<bs-retry-button
      .game=${this.game}
      .grading=${this.#grading}
      .shotNumber=${this.shotNumber}
    ></bs-retry-button>`;
  }

  #board(owner: Side): TemplateResult {
    const { rules } = this.game.header;
    // `setupShotCount` counts the shots that set up a puzzle's starting position. The slider skips them.
    const { start, setupShotCount, statesAfterShots } = this.#grading.timeline;
    const stateAfterShot = statesAfterShots[this.shotNumber - 1];
    const shotOnThisBoard =
      stateAfterShot?.shot.side === otherSide(owner) ? stateAfterShot : undefined;
    const grade = shotOnThisBoard && this.#grading.gradeAt(this.shotNumber);
    // A graded shot comes with a heat map of the chances at the start of its turn. The board is
    // then drawn as it was at that time, with only this shot added. `waters` holds each side's
    // marks and wrecks.
    const { waters, shipStates } = (grade ? shotOnThisBoard.turnStart : stateAfterShot) ?? start;
    const shots = grade
      ? [...this.game.shots.slice(0, shotOnThisBoard.turnStart.shotCount), shotOnThisBoard.shot]
      : this.game.shots.slice(0, setupShotCount + this.shotNumber);
    const gameAtShot = { ...this.game, waters, shots };
    const { marks } = waters[owner];
    // Some rules let the shooter move their own fleet. Its previous position is drawn faintly.
    const shipsBeforeMove = shotOnThisBoard
      ? []
      : drawnShipsAfloat(rules, stateAfterShot?.move?.from, 'before-move');
    const cellAnnotations = latestShotByCell(gameAtShot, owner);
    const firedCells = shotOnThisBoard
      ? cellResultsOf(shotOnThisBoard.shot).map(({ cell }) => cell)
      : [];
    const marksAfter = shotOnThisBoard?.waters[owner].marks;
    return html`<bs-board
      class="${shotOnThisBoard ? 'active' : ''} ${grade ? 'with-heat-map' : ''} ${owner === this.#perspective.side ? 'own-board' : 'enemy-board'}"
      label=${hasOneShooter(rules) ? t('game.waters', { who: 'they' }) : watersLabel(this.perspective, owner)}
      ringLabel=${t('cell.best')}
      zoomable
      .board=${rules.board}
      .marks=${marks.map((mark, cell) => (firedCells.includes(cell) ? (marksAfter?.[cell] ?? mark) : mark))}
      .cellAnnotations=${grade ? withHeat(cellAnnotations, grade.chances) : cellAnnotations}
      .drawnShips=${[...drawnShipsOf(gameAtShot, owner, shipStates[owner], 'revealed'), ...shipsBeforeMove]}
      .areas=${[...sonarAreasOn(gameAtShot, owner), ...betterWeaponAreas(rules.board, grade)]}
      .latestShotCells=${firedCells}
      .ringedCells=${betterCells(grade)}
    ></bs-board>`;
  }

  readonly #onSlide = (): void => {
    this.shotNumber = this.slider.valueAsNumber;
  };

  readonly #jumpTo = (shotNumber: number): void => {
    this.shotNumber = shotNumber;
    this.slider.focus({ preventScroll: true });
    this.renderRoot.querySelector('.replay')?.scrollIntoView();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-review': Review;
  }
}
