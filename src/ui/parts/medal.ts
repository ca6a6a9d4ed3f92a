import { css, html, type TemplateResult } from 'lit';
import { MEDALS, type Medal } from '../../review/medals.ts';
import { t } from '../text/messages.ts';

/**
 * Each medal's emblem, as an SVG path in a box of 24 by 24. A medal's id is its English title, and
 * the message `medal.<id>.about` says how it is earned.
 */
const EMBLEMS: Record<Medal, string> = {
  seaLegs: 'M12 4a2 2 0 1 0 .01 0M12 8v12M8 11h8M5 14c0 8 14 8 14 0',
  captainsMatch: 'M5 8h14M5 12h14M5 16h14',
  admiralsFlag: 'M7 20V4m0 1h11l-3 4 3 4H7',
  sharpshooter: 'M12 6a6 6 0 1 0 .01 0M12 3v6m0 6v6M3 12h6m6 0h6',
  broadside: 'M4 7l4 5-4 5m6-10 4 5-4 5m6-10 4 5-4 5',
  unscathed: 'M12 4l7 3c0 7-3 11-7 13-4-2-7-6-7-13z',
  turningTheTide: 'M3 16c5 0 3-10 10-10 4 0 5 5 1 5-2 4 3 5 7 5',
  lastShip: 'M4 15h16l-3 4H7zM12 15V4l6 8h-6',
  fairWinds: 'M4 9h11a2.5 2.5 0 1 0-2-4M4 13h14a2.5 2.5 0 1 1-2 4M4 17h7',
  sevenSeas: 'M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z',
  twoBirds: 'M3 9q3-3 5 1 2-4 5-1M11 16q3-3 5 1 2-4 5-1',
  silentHunter: 'M8 9h8a3 3 0 0 1 0 6H8l-4 2V7z',
};
const RIBBON_COLOURS = ['#145fc4', '#c4222a', '#1f8a52', '#6b3fb0'];

export const medalStyles = css`
  .medal {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    line-height: 1.2;
    text-align: start;
  }
  .medal svg {
    flex: none;
    width: 40px;
    forced-color-adjust: none;
  }
  .medal small {
    display: block;
    color: var(--muted);
    font-size: 0.82rem;
  }
  .medal.locked svg {
    opacity: 0.35;
    filter: grayscale(1);
  }
`;

/** A list item for a medal. If the medal is earned, `note` follows its description. */
export function medalItem(medal: Medal, earned: boolean, note = ''): TemplateResult {
  const index = MEDALS.indexOf(medal);
  return html`<li class="medal ${earned ? '' : 'locked'}">
    <svg viewBox="0 0 40 52" aria-hidden="true">
      <path d="M8 0h24l-6 20H14z" fill=${RIBBON_COLOURS[index % RIBBON_COLOURS.length] ?? ''} />
      <path d="M18 0h4v20h-4z" fill="#fff" />
      <circle cx="20" cy="33" r="17.5" fill="#f7b84a" stroke="#a86a08" stroke-width="2" />
      <path
        d=${EMBLEMS[medal]}
        transform="translate(8 21)"
        fill="none"
        stroke="#4a2c00"
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
    <p>
      <b>${t(`medal.${medal}`)}</b>
      <small
        >${t(`medal.${medal}.about`)}
        ${earned ? note : html`<span class="visually-hidden">${t('medal.notEarned')}</span>`}</small
      >
    </p>
  </li>`;
}
