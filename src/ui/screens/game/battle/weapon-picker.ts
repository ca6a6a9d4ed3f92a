import { css, html, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { attackerViewOf } from '../../../../game/game.ts';
import { chargesOf, type Charges } from '../../../../game/weapon-uses.ts';
import { WEAPONS, type WeaponRules, type WeaponId } from '../../../../rules/weapons.ts';
import type { GameView } from '../../../game-view.ts';
import { AppElement } from '../../../parts/app-element.ts';
import { weaponIcon } from '../../../parts/art/weapon-icons.ts';
import { controls } from '../../../parts/styles/controls.styles.ts';
import { t } from '../../../text/messages.ts';
import { weaponLabel } from '../../../text/weapons.ts';
import type { FiringController } from './firing-controller.ts';

/**
 * Radio buttons for a shell (the ordinary shot) and each special weapon, and a meter of the
 * player's charges. A charge is earned by missing, and pays for one use of a weapon.
 */
@customElement('bs-weapon-picker')
export class WeaponPicker extends AppElement {
  @property({ attribute: false }) view!: GameView;
  @property({ attribute: false }) firing!: FiringController;

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        gap: 4px 8px;
        justify-content: center;
      }
      [role='radiogroup'] {
        flex: 1 1 15rem;
        display: flex;
        flex-wrap: wrap;
        gap: 4px;
      }
      label {
        position: relative;
        flex: 1;
        display: grid;
        place-items: center;
        align-content: center;
        min-height: 40px;
        padding-inline: 3px;
        border: 1px solid var(--control-edge);
        border-radius: 12px;
        background: var(--surface);
        font-size: 0.75rem;
        font-weight: 600;
        line-height: 1.1;
        white-space: nowrap;
      }
      .icon {
        width: 20px;
        height: 20px;
      }
      input {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        min-height: 0;
        margin: 0;
        border: 0;
        border-radius: inherit;
        background: none;
        appearance: none;
        cursor: pointer;
      }
      .uncharged {
        border-style: dashed;
        color: var(--muted);
        background: none;
      }
      .chosen {
        border-color: transparent;
        color: var(--on-accent);
        background: var(--accent);
      }
      @media (forced-colors: active) {
        .chosen {
          outline: 3px solid;
        }
      }
      .charges {
        display: flex;
        gap: 2px;
        align-items: center;
      }
      .charge {
        width: 26px;
        fill: none;
        stroke: var(--edge);
        stroke-width: 3;
      }
      .earned {
        stroke: var(--highlight-ink);
      }
      .bolt {
        fill: var(--edge);
        stroke: none;
      }
      .full .bolt {
        fill: var(--highlight-ink);
      }
    `,
  ];

  protected override render(): unknown {
    const { game, rules, side } = this.view;
    const charges = chargesOf(attackerViewOf(game, side));
    return (
      rules.weapons &&
      html`<div role="radiogroup" aria-label=${t('weapon.choice')}>
          ${[undefined, ...rules.weapons.kinds].map((weapon) => this.#radio(weapon, charges))}
        </div>
        ${chargeMeter(rules.weapons, charges)}`
    );
  }

  /** A weapon with no charge can still be pressed, and then says how to earn one. */
  #radio(weapon: WeaponId | undefined, { held }: Charges): TemplateResult {
    const chosen = weapon === this.firing.weaponAim.weapon;
    const uncharged = weapon !== undefined && held === 0;
    const choose = (): void => {
      this.firing.chooseWeapon(weapon);
      // A refused choice changes no state, but the browser has already checked this radio button.
      // Rendering again checks the right one.
      this.requestUpdate();
    };
    return html`<label class=${chosen ? 'chosen' : uncharged ? 'uncharged' : ''}>
      <input
        type="radio"
        name="weapon"
        aria-disabled=${uncharged}
        .ariaDescription=${weapon ? t(`weapon.${weapon}.about`) : null}
        .checked=${live(chosen)}
        @change=${choose}
      />
      ${weaponIcon(weapon && WEAPONS[weapon].reports)}
      ${weapon ? weaponLabel(weapon) : t('weapon.shell')}
    </label>`;
  }
}

/** A ring for each charge that can be held, with one segment for each miss needed to earn it. */
function chargeMeter(
  { missesPerCharge, maxCharges }: WeaponRules,
  { held, misses }: Charges,
): TemplateResult {
  const label = t('weapon.charges', {
    held,
    needed: held < maxCharges ? missesPerCharge - misses : 0,
  });
  // `pathLength` makes each segment 1 long: a dash of .82 and a gap of .18. The rest is left blank.
  const ring = (segments: number, className: string): TemplateResult =>
    svg`<circle class=${className} r="10" transform="rotate(-90)" pathLength=${missesPerCharge}
      stroke-dasharray="${'.82 .18 '.repeat(segments)}0 ${missesPerCharge}" />`;
  const charge = (_: unknown, index: number): TemplateResult =>
    html`<svg class="charge ${index < held ? 'full' : ''}" viewBox="-12 -12 24 24">
      ${ring(missesPerCharge, '')}
      ${ring(index < held ? missesPerCharge : index === held ? misses : 0, 'earned')}
      <path class="bolt" d="m1.5-6.5-5.5 7.5h3.3l-.8 5.5 5.5-7.5h-3.3z" />
    </svg>`;
  return html`<div class="charges" role="img" aria-label=${label} title=${label}>
    ${Array.from({ length: maxCharges }, charge)}
  </div>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-weapon-picker': WeaponPicker;
  }
}
