import { css, svg, type SVGTemplateResult } from 'lit';
import { cloud, sky, wave, mapRange, warship, type Scene } from './scenery.ts';

const [RED, BLUE, YELLOW, WHITE, BLACK] = ['#dc2a2a', '#1746b0', '#ffd22e', '#fff', '#16161c'];

/** Letters of the International Code of Signals, as layers on a 40 × 40 square. */
const FLAGS: Partial<Record<string, [fill: string, path?: string][]>> = {
  W: [[BLUE], [WHITE, 'M8 8h24v24H8z'], [RED, 'M15 15h10v10H15z']],
  E: [[BLUE], [RED, 'M0 20h40v20H0z']],
  L: [[YELLOW], [BLACK, 'M20 0h20v20H0v20h20z']],
  D: [[YELLOW], [BLUE, 'M0 8h40v24H0z']],
  O: [[YELLOW], [RED, 'M0 0h40v40z']],
  N: [
    [WHITE],
    [
      BLUE,
      // A 4 × 4 checkerboard: two blue squares in each row, shifted by one square in odd rows.
      mapRange(8, (n) => `M${(n % 2) * 20 + ((n >> 1) % 2) * 10} ${(n >> 1) * 10}h10v10h-10z`).join(
        '',
      ),
    ],
  ],
};

/** Not translated: each letter names one of the international signal flags. */
const MESSAGE = ['W', 'E', 'L', 'L', ' ', 'D', 'O', 'N', 'E'];

function flag(index: number): SVGTemplateResult | undefined {
  const letter = MESSAGE[index] ?? '';
  const layers = FLAGS[letter];
  const x = 40 + index * 50;
  // The rope is a parabola, and each flag hangs at a right angle to it.
  const offsetFromCentre = (x - 240) / 240;
  return (
    layers &&
    svg`<g transform="translate(${x} ${48 - 30 * offsetFromCentre ** 2}) rotate(${-14 * offsetFromCentre})">
      <g class="flag" style="--delay: ${index * 0.16}s">
        <g transform="translate(-20)">
          ${layers.map(([fill, path = 'M0 0h40v40H0z']) => svg`<path fill=${fill} d=${path} />`)}
        </g>
      </g>
    </g>`
  );
}

/** A picture for a win: signal flags that spell WELL DONE, above a warship. */
export const flags: Scene = {
  name: 'flags',
  styles: css`
    .flag {
      animation:
        unfurl 0.5s cubic-bezier(0.3, 1.6, 0.6, 1) var(--delay) backwards,
        flutter 1.3s ease-in-out calc(var(--delay) + 0.5s) 5;
    }
    @keyframes unfurl {
      from {
        scale: 1 0;
      }
    }
    @keyframes flutter {
      50% {
        transform: skewX(-9deg);
      }
    }
  `,
  draw: () => svg`
    ${sky('#8ccbf2', '#e9f6fd')}
    ${cloud(20, 158, 1.3)}${cloud(390, 150, 1.1)}
    <path d="M0 18q240 60 480 0" fill="none" stroke="#10304f" stroke-width="1.5" />
    ${mapRange(MESSAGE.length, flag)}
    ${wave(182, '#4aa3d1', 5)}
    ${warship(128, 204, 1.12, '#3b5168')}
    ${wave(205, '#2a82b8', 4)}${wave(224, '#1a669a', 3)}`,
};
