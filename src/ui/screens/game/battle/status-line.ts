import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { deepEqual } from '../../../../game/canonical-json.ts';
import { outcomeOf } from '../../../../game/game.ts';
import { otherSide, SIDES } from '../../../../game/record.ts';
import type { GameView } from '../../../game-view.ts';
import { announce, unlessLanguageChanged } from '../../../parts/announcement.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { badgeOf, badgeStyles } from '../../../parts/badge.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { fields } from '../../../parts/styles/fields.styles.ts';
import { perspectiveOf } from '../../../text/perspective.ts';
import type { FiringController } from './firing-controller.ts';
import { describeHint, type HintController } from './hint-controller.ts';
import {
  battleStatus,
  describeStartingHits,
  describeSalvoHits,
  describeWeaponAim,
  currentShooter,
  wasJustHit,
} from './status.ts';

/**
 * Text up to this length gets a fixed height. It is about two lines on a phone. If it wraps to a
 * third line, that overflows into the space around the status line.
 */
const MAX_SHORT_TEXT_LENGTH = 72;

/** One line on what happened and what to do next, beside the badge of whoever is to fire. */
@customElement('bs-status-line')
export class StatusLine extends AppElement {
  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) firing!: FiringController;
  @property({ attribute: false }) hint!: HintController;

  static override styles = [
    controls,
    fields,
    badgeStyles,
    css`
      :host {
        --badge-size: 30px;
        display: block;
        container-type: inline-size;
      }
      /* A fixed size lets the browser lay out new text without laying out the whole screen again. */
      @container (min-width: 20.5rem) {
        .short {
          height: 2.75rem;
          contain: size layout;
        }
      }
      .line {
        display: flex;
        gap: 8px;
        align-items: center;
        min-height: 2.75rem;
        padding-block: 0;
        padding-inline: 7px 4px;
        border-radius: 22px;
        background: var(--surface);
        box-shadow: 0 0 0 1px var(--edge);
        overflow-wrap: anywhere;
      }
      .just-hit {
        box-shadow: 0 0 0 2px var(--damage);
      }
      .badges {
        display: grid;
      }
      .badges > * {
        grid-area: 1 / 1;
      }
      .hidden-badge {
        visibility: hidden;
      }
      .message {
        flex: 1;
        color: var(--ink);
        line-height: 1.15;
      }
      .message.refused {
        flex: none;
        max-width: 30%;
      }
      b {
        color: var(--highlight-ink);
      }
      .error-message > span {
        padding: 0.1rem 0.6rem;
        border-radius: 18px;
        font-size: 0.85em;
        line-height: 1.1;
      }
    `,
  ];

  /** Text is bound to `textContent`, so that it still updates after a page translator replaces its nodes. */
  protected override render(): TemplateResult {
    const { view } = this;
    const { game, rules, pauseMessage } = view;
    const { aimedCells } = this.firing;
    // A refusal says why the player's input was rejected. It is dropped if the language changes.
    const refusal = unlessLanguageChanged(this.firing.refusal);
    const perspective = perspectiveOf(view);
    const { turn: turnText, detail } = battleStatus(game, perspective, pauseMessage, aimedCells);
    const { shown: currentHint } = this.hint;
    // Aiming replaces the hint's text, unless the player is aiming the weapon as the hint suggests.
    const followsHint =
      currentHint?.weaponUse &&
      deepEqual(currentHint.weaponUse, this.firing.weaponAim.plannedUse ?? null);
    const hint = aimedCells.length && !followsHint ? undefined : currentHint;
    const aiming = this.firing.mayFire ? describeWeaponAim(view, this.firing.weaponAim) : undefined;
    const refusalHidesText = refusal && turnText;
    const badgeSide = currentShooter(view) ?? outcomeOf(game)?.winner ?? otherSide(view.side);
    const text = hint ? describeHint(rules.board, hint) : (aiming ?? detail);
    const screenReaderHits =
      describeStartingHits(game, perspective) ||
      (rules.firing === 'salvo' && describeSalvoHits(game, perspective));
    const isShort = !refusal && turnText.length + text.length <= MAX_SHORT_TEXT_LENGTH;
    return html`<div class=${isShort ? 'short' : ''}>
      <div class="line ${wasJustHit(view) ? 'just-hit' : ''}">
        <div class="badges">
          ${SIDES.map((side) => html`<div class=${side === badgeSide ? '' : 'hidden-badge'}>${badgeOf(view, side).picture}</div>`)}
        </div>
        <p class="message ${refusalHidesText ? 'refused' : ''}" role="status">
          <b .textContent=${turnText}></b>
          <span class=${refusalHidesText ? 'visually-hidden' : ''} .textContent=${text}></span>
          ${screenReaderHits && !aimedCells.length ? html`<i class="visually-hidden">${screenReaderHits}</i>` : nothing}
        </p>
        <p class="error-message" role="alert">${announce(refusal)}</p>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-status-line': StatusLine;
  }
}
