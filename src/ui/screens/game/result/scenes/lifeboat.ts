import { css, svg } from 'lit';
import { sky, mapRange, wave, warship, type Scene } from './scenery.ts';

const rower = (
  x: number,
): unknown => svg`<circle cx=${x} cy="-19" r="4" /><path d="M${x - 5} -6q0-9 5-9t5 9z" />
  <path d="M${x} -9l-15 19" stroke="#0a1526" stroke-width="1.6" />`;

/** The picture for a loss: a lifeboat rowing away from a sinking warship. */
export const lifeboat: Scene = {
  name: 'lifeboat',
  styles: css`
    .going-down {
      animation: going-down 4s ease-in-out;
    }
    .rowing {
      animation: rowing 6s ease-out;
    }
    @keyframes going-down {
      from {
        translate: 0 -14px;
      }
    }
    @keyframes rowing {
      from {
        translate: -60px;
      }
    }
  `,
  draw: () => svg`
    ${sky('#141f42', '#d4775a')}
    ${mapRange(22, (star) => svg`<circle cx=${(star * 197) % 480} cy=${(star * 53) % 90} r=".9" fill="#fff" opacity=".6" />`)}
    <circle cx="170" cy="184" r="70" fill="#ffc98a" opacity=".25" />
    <circle cx="170" cy="184" r="42" fill="#ffd9a0" />
    ${mapRange(7, (puff) => svg`<circle cx=${176 - 9 * puff - puff ** 2} cy=${128 - 14 * puff} r=${8 + 3.5 * puff} fill="#1a1c2e" opacity=${0.5 - 0.06 * puff} />`)}
    <g class="going-down"><g transform="rotate(-24 150 190)">${warship(70, 192, 0.95, '#131a2e')}</g></g>
    ${wave(180, '#35436b', 6)}${wave(196, '#26355a', 5)}
    <g class="rowing"><g transform="translate(350 208)" fill="#0a1526">
      <circle cx="40" cy="-32" r="17" fill="#ffcf87" opacity=".25" />
      <path d="M33-8v-30h7v3" fill="none" stroke="#0a1526" stroke-width="1.6" />
      <circle cx="40" cy="-31" r="4" fill="#ffe3a3" />
      ${[-24, -4, 16].map(rower)}
      <path d="M-44-9q44 5 92-3-6 18-20 19h-58q-11-4-14-16" />
    </g></g>
    ${wave(213, '#1a2747', 4)}${wave(228, '#111b35', 3)}`,
};
