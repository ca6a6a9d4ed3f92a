import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { shipsAfloat, type Game } from '../../../game/game.ts';
import { otherSide, type Side } from '../../../game/record.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { NO_REMARKS } from '../../../ui/settings.ts';
import { t } from '../../../ui/text/messages.ts';
import type { ComputerGame } from '../driver.ts';

type Moment = 'start' | 'lostShip' | 'lastShip' | 'sankShip' | 'ahead';

/** A remark stays for the round of its moment, and the next. */
function momentIn(game: Game, player: Side): Moment | undefined {
  if (game.round === 1) return 'start';
  const sinking = game.shots.findLast(({ sunk }) => sunk.length);
  if (!sinking || sinking.round < game.round - 1) return undefined;
  if (sinking.side === player)
    return shipsAfloat(game, otherSide(player)) === 1 ? 'lastShip' : 'lostShip';
  return shipsAfloat(game, player) === 1 ? 'ahead' : 'sankShip';
}

/** What the computer's level says at a telling moment of the battle. */
@customElement('bs-remark')
export class Remark extends AppElement {
  @property({ attribute: false }) view!: ComputerGame;

  static override styles = css`
    p {
      margin: 0;
      color: var(--highlight-ink);
      font: italic 0.88rem/1.1 var(--display-font);
    }
  `;

  protected override render(): unknown {
    const { game, side, mode } = this.view;
    const moment = this.settings.get(NO_REMARKS) ? undefined : momentIn(game, side);
    return moment ? html`<p><q>${t(`remark.${mode.level}.${moment}`)}</q></p>` : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-remark': Remark;
  }
}
