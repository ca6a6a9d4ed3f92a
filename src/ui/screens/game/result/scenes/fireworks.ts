import { css, svg, type SVGTemplateResult } from 'lit';
import { sky, wave, mapRange, warship, type Scene } from './scenery.ts';

/** Each is `[x, y, size, colour]`. */
const BURSTS = [
  [240, 66, 1.15, '#ffc35c'],
  [110, 78, 0.85, '#ff7a8a'],
  [368, 60, 0.95, '#7fe0ff'],
  [40, 42, 0.5, '#b9f78a'],
  [308, 118, 0.45, '#e3a6ff'],
  [436, 116, 0.55, '#ffc35c'],
  [168, 28, 0.42, '#7fe0ff'],
] as const;

const rocket = ([x, y, size, colour]: (typeof BURSTS)[number], index: number): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y})" stroke=${colour} fill=${colour} style="--delay: ${index * 0.33}s">
    <path class="trail" d="M0 ${180 - y}V8" pathLength="1" stroke-width="1.5" />
    <g class="burst"><g transform="scale(${size})" stroke-linecap="round">
      <circle r="44" stroke="none" opacity=".07" />
      ${mapRange(
        18,
        (ray) => svg`<g transform="rotate(${ray * 20})">
          <path d=${ray % 2 ? 'M12 0h15' : 'M20 0h20'} stroke-width="2.2" />
          <circle cx=${ray % 2 ? 34 : 47} r="1.7" fill="#fff" stroke="none" />
        </g>`,
      )}
    </g></g>
  </g>`;

/** A picture for a win: fireworks over warships. The numbers that position the stars are arbitrary, so that they look scattered. */
export const fireworks: Scene = {
  name: 'fireworks',
  styles: css`
    .trail {
      stroke-dasharray: 0.2 2;
      stroke-dashoffset: -1.1;
      animation: climb 2.6s var(--delay) 3 backwards;
    }
    .burst {
      animation:
        burst 2.6s var(--delay) 2 backwards,
        last-burst 2.6s calc(var(--delay) + 5.2s);
    }
    @keyframes climb {
      from {
        stroke-dashoffset: 0.2;
      }
      20% {
        stroke-dashoffset: -1.1;
      }
    }
    @keyframes burst {
      from,
      16% {
        scale: 0;
      }
      42%,
      75% {
        scale: 1;
        opacity: 1;
      }
      to {
        translate: 0 10px;
        opacity: 0;
      }
    }
    @keyframes last-burst {
      from,
      16% {
        scale: 0;
      }
      42% {
        scale: 1;
      }
    }
  `,
  draw: () => svg`
    ${sky('#070c26', '#3a3070')}
    ${mapRange(36, (star) => svg`<circle cx=${(star * 137) % 480} cy=${(star * star * 31) % 150} r=".7" fill="#fff9" />`)}
    ${BURSTS.map(rocket)}
    ${warship(24, 184, 0.5, '#151a3f')}${warship(372, 184, 0.42, '#151a3f')}
    ${wave(182, '#1b2559', 5)}
    ${warship(140, 204, 1, '#060a1f')}
    ${wave(205, '#111a45', 4)}${wave(224, '#0a1132', 3)}`,
};
