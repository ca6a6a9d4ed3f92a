import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { total } from '../../../computer/vector.ts';
import { outcomeOf, type Game } from '../../../game/game.ts';
import { statsOf } from '../../../game/side-stats.ts';
import { starsForWin, type Goals } from '../../../missions/mission.ts';
import { sizeOf } from '../../../rules/shape.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { t } from '../../../ui/text/messages.ts';
import type { MissionGame } from '../driver.ts';
import { describeGoal, stars, starStyles } from './stars.ts';

/** The fewest further shots that could win, as far as the player knows. */
function fewestShotsToWin(game: Game): number {
  const { fleet, weapons, refire, hiddenLengths } = game.header.rules;
  if (outcomeOf(game)) return 0;
  if (weapons ?? refire ?? hiddenLengths) return 1;
  const cellsHit = game.waters[1].marks.filter((mark) => mark === 'hit' || mark === 'sunk').length;
  return total(fleet.map(({ shape }) => sizeOf(shape))) - cellsHit;
}

/** Under the battle's title: the most stars that a win can still earn, and what they take. */
@customElement('bs-stars-in-reach')
export class StarsInReach extends AppElement {
  @property({ attribute: false }) view!: MissionGame;
  @property({ attribute: false }) goals!: Goals;

  static override styles = [
    starStyles,
    css`
      :host {
        display: block;
        color: var(--highlight-ink);
        font-size: 0.85rem;
        line-height: 1.15;
      }
    `,
  ];

  protected override render(): TemplateResult {
    const { goals } = this;
    const { game, side, hintsUsed: hints } = this.view;
    const { shots, shipsAfloat } = statsOf(game, side);
    const fewest = shots + fewestShotsToWin(game);
    const count = starsForWin(goals, { shots: fewest, shipsAfloat, hints });
    const shotsLeft = (count === 2 ? goals.two : goals.three) - shots;
    const goal =
      goals.measure === 'shots'
        ? t('mission.winWithin', { count: shotsLeft })
        : describeGoal(goals, count);
    return html`${stars(count)} ${count === 1 ? t('mission.goal.win') : goal}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-stars-in-reach': StarsInReach;
  }
}
