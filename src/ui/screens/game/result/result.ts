import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { outcomeOf } from '../../../../game/game.ts';
import { otherSide, type Side } from '../../../../game/record.ts';
import { statsOf } from '../../../../game/side-stats.ts';
import { hasFleet } from '../../../../rules/rules.ts';
import type { GameView, ModePanels } from '../../../game-view.ts';
import { AppElement } from '../../../parts/app-element.ts';
import '../../../parts/board/board.ts';
import { drawnShipsOf, latestShotByCell } from '../../../parts/board/game-layers.ts';
import { sonarAreasOn } from '../../../parts/board/weapon-areas.ts';
import { Grading } from '../../../parts/review/grading.ts';
import '../../../parts/review/share-button.ts';
import { playSound, prepareSound } from '../../../parts/sound/player.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { fields } from '../../../parts/styles/fields.styles.ts';
import { pageLayout } from '../../../parts/styles/page.styles.ts';
import { ignoreSecondTap } from '../../../parts/tap-guard.ts';
import '../../../parts/top-bar.ts';
import { analystContext, type Analyst } from '../../../services.ts';
import { formatNumber, formatPercent } from '../../../text/format.ts';
import { t } from '../../../text/messages.ts';
import { fleetLabel, gameTitle, perspectiveOf } from '../../../text/perspective.ts';
import './new-medals.ts';
import './result-picture.ts';
import { resultStyles } from './result.styles.ts';
import { describeHowItEnded, headline } from './sentences.ts';

/** How a game ended, with both fleets shown. */
@customElement('bs-result')
export class GameResult extends AppElement {
  @consume({ context: analystContext })
  private analyst!: Analyst;

  @property({ attribute: false }) view!: GameView;
  /** Extra content that the game's mode (such as the campaign) adds to this screen. */
  /** Extra content that the game's mode (such as against the computer) adds to this screen. */
  @property({ attribute: false }) panels: ModePanels = {};
  /** Whether the game has just ended. Only then is the sound for a win or a loss played. */
  @property({ type: Boolean }) justEnded = false;

  #grading!: Grading;

  static override styles = [controls, fields, pageLayout, resultStyles];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#grading = new Grading(this.view.game, [this.view.side]);
    void this.#grading.run(this.analyst, this.disconnectSignal);
  }

  protected override firstUpdated(): void {
    const { game, side } = this.view;
    this.focusPageHeading();
    prepareSound(this.settings, this.disconnectSignal);
    const winner = outcomeOf(game)?.winner;
    if (this.justEnded && winner !== null)
      playSound(this.settings, winner === side ? 'win' : 'loss');
  }

  protected override render(): unknown {
    const { view, panels } = this;
    const { game, side } = view;
    const outcome = outcomeOf(game);
    if (!outcome) return nothing;
    const won = outcome.winner === side;
    const perspective = perspectiveOf(view);
    const primaryResultButton = panels.primaryResultButton?.();
    return html`<bs-top-bar>
        <p class="muted">${gameTitle(view)}</p>
      </bs-top-bar>
      <div class="outcome">
        ${outcome.winner === null ? nothing : html`<bs-result-picture .gameId=${view.id} ?won=${won}></bs-result-picture>`}
        <div class="summary">
          <h1 tabindex="-1" aria-describedby="ending">${headline(outcome, perspective)}</h1>
          <p id="ending" class="message">${describeHowItEnded(game, outcome, perspective)}</p>
          ${panels.resultSummary?.()} ${this.#figures()}
          <div class="actions">
            ${primaryResultButton}
            <button
              class=${primaryResultButton ? '' : view.proposedRules ? 'again' : 'again primary'}
              ?hidden=${view.traits.singleAttempt === true}
              aria-disabled=${view.awaitingRematch}
              @click=${this.#playAgain}
            >
              ${t('result.playAgain')}
            </button>
            <button @click=${this.#review}>${t('result.review')}</button>
            ${
              panels.shareButton?.() ??
              html`<bs-share-button
                .game=${game}
                .perspective=${perspective}
                .hints=${view.hintsUsed}
              ></bs-share-button>`
            }
            ${panels.resultButtons?.()}
          </div>
          ${panels.resultFooter?.()}
        </div>
      </div>
      <bs-new-medals .view=${view}></bs-new-medals>
      <div class="fleets">${this.#fleet(otherSide(side))} ${this.#fleet(side)}</div>`;
  }

  #figures(): unknown {
    const { game, side, hintsUsed } = this.view;
    const { shots, hits } = statsOf(game, side);
    if (!shots) return nothing;
    // If two players share this device (`usesPlayerNames`), `side` is the winner's side.
    const { usesPlayerNames } = perspectiveOf(this.view);
    const shotsLabel = t(usesPlayerNames ? 'result.figure.winnersShots' : 'result.figure.shots', {
      count: shots,
    });
    // How well the shots were chosen. It is `undefined` while the computer is still grading them.
    const meanQuality = this.#grading.summaryOf(side)?.meanQuality;
    const figure = (label: string, value: string): TemplateResult =>
      html`<div>
        <dt class="caps-label">${label}</dt>
        <dd>${value}</dd>
      </div>`;
    return html`<dl>
      ${figure(shotsLabel, formatNumber(shots))}
      ${figure(t('result.figure.hitRate'), formatPercent(hits / shots))}
      ${figure(t('review.accuracy'), meanQuality === undefined ? '…' : formatPercent(meanQuality))}
      ${hintsUsed ? figure(t('result.figure.hints', { count: hintsUsed }), formatNumber(hintsUsed)) : nothing}
    </dl>`;
  }

  #fleet(owner: Side): unknown {
    const { view } = this;
    const { game, rules } = view;
    if (!hasFleet(rules, owner)) return nothing;
    return html`<bs-board
      label=${fleetLabel(perspectiveOf(view), owner)}
      zoomable
      .board=${rules.board}
      .marks=${game.waters[owner].marks}
      .cellAnnotations=${latestShotByCell(game, owner)}
      .areas=${sonarAreasOn(game, owner)}
      .drawnShips=${drawnShipsOf(game, owner, view.revealedShips(owner), 'revealed')}
    ></bs-board>`;
  }

  readonly #review = (): void => {
    this.navigation.go({ screen: 'game', id: this.view.id, review: true });
  };

  readonly #playAgain = (): void => {
    ignoreSecondTap();
    void this.view.playAgain();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-result': GameResult;
  }
}
