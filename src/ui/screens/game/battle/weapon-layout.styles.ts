import { css } from 'lit';

/**
 * How the battle's layout makes room for the weapon picker. The host has these attributes:
 * - `has-weapons` if the rules have special weapons.
 * - `crowded` if extra content, such as a status line or a long list of ships, needs room.
 * - `one-shooter` if the player has no fleet.
 */
export const weaponLayoutStyles = css`
  bs-weapon-picker {
    display: flex;
    grid-area: weapons;
    min-height: 40px;
    margin-bottom: 4px;
  }

  /* The picker takes the row of the tip (advice on how to play), which moves beside the player's
     board. */
  @media (max-width: 34.99rem), (max-aspect-ratio: 5/4) {
    @container (min-width: 15.01rem) {
      :host([has-weapons]) .layout {
        --reserved-height: 20.5rem;
        grid-template-areas: 'bar bar' 'enemy enemy' 'status status' 'weapons weapons' 'own side-panel' 'own tip' 'own fire-controls' 'typed-target typed-target';
        grid-template-rows: repeat(5, auto) 1fr auto auto;
      }
      @media (pointer: fine) {
        :host([has-weapons]) .layout {
          --reserved-height: 24rem;
        }
      }
      :host([has-weapons][crowded]) .layout {
        --reserved-height: 22rem;
      }
      /* There is no spare room, so the tip covers the foot of the player's board. */
      :host([has-weapons][crowded]) .tip {
        z-index: 1;
        grid-area: own;
        align-self: end;
        pointer-events: none;
      }
      :host([has-weapons][crowded]) .tip p {
        margin: 0;
        padding: 4px 8px;
        border-radius: 10px;
        background: var(--surface);
        box-shadow: 0 0 0 1px var(--edge);
      }
      :host([has-weapons]:not([one-shooter])) .own-board-area {
        min-height: 100px;
      }
      :host([has-weapons][one-shooter]) .layout {
        grid-template-areas: 'bar bar' 'enemy enemy' 'status status' 'weapons weapons' 'tip tip' 'own own' 'side-panel fire-controls' 'typed-target typed-target';
      }
      :host([has-weapons]) .tip p {
        padding: 0;
        font-size: 0.75rem;
        line-height: 1.1;
      }
      :host([has-weapons]) .tip .icon {
        display: none;
      }
    }
  }

  /* Must match the media query in the constant named desktop, in battle.ts. */
  @media (min-width: 56rem) and (min-height: 36rem) and (min-aspect-ratio: 5/4) {
    :host([has-weapons]) .layout {
      --board-side: max(19rem, min(100dvh - 24.5rem, (100vw - 21rem) / 2, 44rem));
    }
    bs-weapon-picker {
      margin-bottom: 0.5rem;
    }
  }
`;
