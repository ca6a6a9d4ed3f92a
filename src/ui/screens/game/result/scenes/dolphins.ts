import { css, svg, type SVGTemplateResult } from 'lit';
import { cloud, sky, wave, warship, type Scene } from './scenery.ts';

/** Each dolphin rotates around a point under the water. Its animation ends at `angle`, in mid-leap. */
const dolphin = (x: number, size: number, angle: number, delay: number): SVGTemplateResult =>
  svg`<g transform="translate(${x} 236) scale(${size})">
    <g class="leap" style="rotate: ${angle}deg; --delay: ${delay}s">
      <g transform="translate(0 -104)">
        <path fill="#27567d" d="M10 6C8 14 3 20-3 22c2-6 2-11 1-17z" />
        <path fill="#3a76a3" d="M56 13c-1-3-6-5-10-7C43-7 26-15 8-15 4-22-3-27-11-27c3 4 4 9 2 13-17 5-30 17-38 31-6-1-13 1-17 6 6 0 10 1 13 3 1 4 1 8 0 13 5-4 8-10 8-16C-30 13-16 9 2 9c18 0 30 3 41 4 5 1 10 2 13 0z" />
        <path fill="#dcf0fa" d="M54 14C40 7 24 1 4 2c-15 0-29 6-38 14C-22 11-11 9 2 9c18 0 30 3 41 4z" />
        <circle cx="37" cy="2" r="1.6" fill="#0b2238" />
      </g>
      <path d="M-66-58l-5 7M-76-66l-6 4M-58-50l-2 8" stroke="#fff" stroke-width="2.5" stroke-linecap="round" />
    </g>
  </g>`;

/** A picture for a win: dolphins leaping in front of a warship. */
export const dolphins: Scene = {
  name: 'dolphins',
  styles: css`
    .leap {
      animation:
        leap 2.4s linear var(--delay) 2 backwards,
        last-leap 1.6s ease-out calc(var(--delay) + 4.8s);
    }
    @keyframes leap {
      from {
        rotate: -125deg;
      }
      to {
        rotate: 125deg;
      }
    }
    @keyframes last-leap {
      from {
        rotate: -125deg;
      }
    }
  `,
  draw: () => svg`
    ${sky('#58a9dd', '#ffdba0')}
    <circle cx="240" cy="176" r="74" fill="#fff3c4" opacity=".45" />
    <circle cx="240" cy="176" r="48" fill="#fff6d6" />
    ${cloud(34, 52, 1.2)}${cloud(372, 40, 1)}
    ${warship(196, 181, 0.46, '#4d6583')}
    ${wave(180, '#3d9cc4', 5)}
    ${dolphin(112, 0.95, -18, -0.2)}${dolphin(372, 1, 20, 0.2)}${dolphin(244, 1.42, -4, -0.6)}
    ${wave(200, '#2280b0', 4)}${wave(222, '#15628f', 3)}`,
};
