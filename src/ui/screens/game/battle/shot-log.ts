import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { playedShots, type Game } from '../../../../game/game.ts';
import type { Shot } from '../../../../game/shot.ts';
import { shownRoundNumber } from '../../../../rules/rules.ts';
import { weaponResultKindOf } from '../../../../rules/weapons.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { weaponIcon } from '../../../parts/art/weapon-icons.ts';
import { markStyles } from '../../../parts/board/marks.styles.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { loadedMessages } from '../../../text/loaded-messages.ts';
import { t } from '../../../text/messages.ts';
import type { Perspective } from '../../../text/perspective.ts';
import { describeWeaponUse, shotMessageValues } from '../../../text/shots.ts';

/**
 * Rounds are rendered in blocks of 5, within blocks of 50. The browser does not lay out or paint a
 * block that is out of view, so a long log stays fast. In Chromium, a screen reader can still read
 * every round.
 */
const ROUNDS_PER_BLOCK = [50, 5];

/** The shots so far, grouped by round, the latest first. It scrolls in the space that it is given. */
@customElement('bs-shot-log')
export class ShotLog extends AppElement {
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) perspective!: Perspective;

  static override styles = [
    controls,
    markStyles,
    css`
      :host {
        position: relative;
        display: block;
        flex: 1;
        min-height: 8rem;
        container-type: inline-size;
        font-size: 0.82rem;
      }
      section {
        position: absolute;
        inset: 0;
        padding: 0.15rem 0.7rem;
        overflow-y: auto;
        scrollbar-width: thin;
      }
      .round-block {
        content-visibility: auto;
        contain-intrinsic-height: auto calc(var(--rounds) * 2rem);
      }
      .round,
      .muted {
        padding-block: 0.25rem;
      }
      .round {
        display: flex;
        flex-wrap: wrap;
        gap: 0 0.7rem;
        border-bottom: 1px solid var(--edge);
      }
      .shot .cell {
        border-radius: 4px;
        background-color: var(--water);
      }
      .shot .icon {
        display: block;
        width: 80%;
        height: 80%;
        margin: 10%;
        color: #fff;
      }
      b {
        min-width: 3.4em;
        color: var(--muted);
        font-weight: 600;
      }
      .shot {
        --cell: 1.35em;
        display: flex;
        gap: 0.4em;
        align-items: center;
      }
      @container (max-width: 16rem) {
        .round {
          flex-direction: column;
          padding-block: 0.45rem;
        }
      }
    `,
  ];

  protected override render(): TemplateResult {
    const shots = playedShots(this.game);
    return html`<section class="card" aria-label=${t('log.title')} tabindex="0">
      ${
        shots.length
          ? html`<div role="list">${this.#blocks(shots, ROUNDS_PER_BLOCK)}</div>`
          : html`<p class="muted">${t('log.empty')}</p>`
      }
    </section>`;
  }

  /**
   * Groups shots into nested blocks. The array gives the rounds per block at each level, outermost
   * first. If it is empty, each group is one round.
   */
  #blocks(shots: readonly Shot[], [roundsPerBlock, ...innerBlockSizes]: number[]): unknown {
    const blocks = new Map<number, Shot[]>();
    for (const shot of shots) {
      const blockNumber = Math.ceil(shot.round / (roundsPerBlock ?? 1));
      if (!blocks.get(blockNumber)?.push(shot)) blocks.set(blockNumber, [shot]);
    }
    const draw = (block: Shot[]): TemplateResult =>
      roundsPerBlock
        ? html`<div class="round-block" style="--rounds: ${roundsPerBlock}">
            ${this.#blocks(block, innerBlockSizes)}
          </div>`
        : this.#round(block);
    return repeat(
      [...blocks].reverse(),
      ([blockNumber]) => blockNumber,
      ([, block]) => guard([block.at(-1), loadedMessages().language], () => draw(block)),
    );
  }

  #round(shots: Shot[]): TemplateResult {
    const { rules } = this.game.header;
    return html`<div class="round" role="listitem">
      <b>${t('log.round', { round: shownRoundNumber(rules, shots[0]?.round ?? 0) })}</b>
      ${shots.map(
        (shot) =>
          html`<span class="shot">
            <span
              class="cell"
              data-mark=${shot.sunk.length ? 'sunk' : shot.hit ? 'hit' : shot.weaponUse ? 'unknown' : 'miss'}
              >${shot.weaponUse && !shot.hit ? weaponIcon(weaponResultKindOf(shot.weaponUse.aim)) : nothing}</span
            >
            ${describeWeaponUse(rules, shot, this.perspective) ?? t('log.shot', shotMessageValues(rules, shot, this.perspective))}
          </span>`,
      )}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-shot-log': ShotLog;
  }
}
