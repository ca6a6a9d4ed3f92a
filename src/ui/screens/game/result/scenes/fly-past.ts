import { css, svg, type SVGTemplateResult } from 'lit';
import { sky, wave, warship, type Scene } from './scenery.ts';

const SMOKE_COLOURS = ['#ff6b6b', '#fff', '#ffd257', '#fff', '#6fd0ff'];

function jet(colour: string, index: number): SVGTemplateResult {
  // The jet's place in the formation, from -2 to 2. The leader's is 0.
  const place = index - 2;
  // A curve from the left edge to the jet's final position. The jets fan out into a V.
  const course = `M-30 ${150 + place * 5}Q200 ${150 + place * 14} ${404 - Math.abs(place) * 34 + place * 12} ${58 + place * 21 + Math.abs(place) * 13}`;
  return svg`
    <path class="smoke" d=${course} pathLength="1" fill="none" stroke=${colour} stroke-width="6" opacity=".85" />
    <path class="jet" style="offset-path: path('${course}')" fill="#171a35"
      d="M28 0 14-2.5 1-15h-4l4 12h-6l-4-5h-2l2 8-2 8h2l4-5h6l-4 12h4L14 2.5z" />`;
}

/** A picture for a win: five jets trailing coloured smoke over warships. */
export const flyPast: Scene = {
  name: 'fly-past',
  styles: css`
    .smoke {
      stroke-dasharray: 1;
      animation: smoke 3.4s ease-out;
    }
    .jet {
      offset-distance: 100%;
      animation: fly 3.4s ease-out;
    }
    @keyframes smoke {
      from {
        stroke-dashoffset: 1;
      }
    }
    @keyframes fly {
      from {
        offset-distance: 0%;
      }
    }
  `,
  draw: () => svg`
    ${sky('#4b4b9e', '#ffab6b')}
    <circle cx="392" cy="180" r="36" fill="#ffe2a0" />
    ${SMOKE_COLOURS.map(jet)}
    ${warship(40, 185, 0.42, '#46345e')}
    ${wave(182, '#7a5590', 5)}
    ${warship(226, 208, 0.86, '#1d1938')}
    ${wave(208, '#473a78', 4)}${wave(226, '#2b2859', 3)}`,
};
