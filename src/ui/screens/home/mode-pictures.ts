import { html, svg, type TemplateResult } from 'lit';
import type { StartScreen } from '../../../modes/modes.ts';
import { boardThumbnail } from '../../parts/art/board-thumbnail.ts';

const picture = (shapes: unknown): TemplateResult =>
  html`<svg
    class="picture"
    viewBox="0 0 48 48"
    fill="none"
    stroke="#fff"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${shapes}
  </svg>`;

const phone = (x: number, angle: number, colour: string): unknown =>
  svg`<rect x=${x} y="15" width="13" height="23" rx="3" transform="rotate(${angle} ${x + 6} 38)" fill=${colour} />`;

const PICTURES: Partial<Record<StartScreen, TemplateResult>> = {
  computer: picture(
    svg`<path d="M6 21q18-15 36 0l-6 8H12z" fill="#fff" /><path d="M12 27h24v5q-12 9-24 0z" fill="#0b2238" stroke="#ffc45c" /><path d="M24 16v8m-4-3q4 5 8 0" stroke="#b5730a" />`,
  ),
  friend: picture(
    svg`${phone(7, -8, '#f7ad3e')}${phone(28, 8, '#b79cff')}<path d="M18 9q6-5 12 0M21 12q3-2 6 0" />`,
  ),
  // Pass-and-play, on one device.
  pass: picture(
    svg`${phone(17.5, 0, '#3fd0bd')}<path d="M7 22C9 4 39 4 41 22m-5-4 5 4 3-5M12 18l-5 4-3-5" />`,
  ),
  daily: picture(
    svg`<path d="M13 30a11 11 0 0 1 22 0z" fill="#ffc45c" stroke="none" /><path d="M7 31h34M15 38h18M24 8v5M9 15l4 4m26-4-4 4" />`,
  ),
  campaign: picture(
    svg`<path d="M9 39c30 2-12-19 24-17" stroke-dasharray="1 5" /><path d="M33 23V8l9 4-9 4" fill="#ffc45c" />`,
  ),
  // `drill` and `hunt` are Torpedo Drill and Torpedo Hunt, solo games with limited shots.
  drill: picture(
    svg`<circle cx="24" cy="24" r="17" stroke="#8fd6ff" /><circle cx="24" cy="24" r="9" stroke="#8fd6ff" /><path d="M24 24 36 12" /><circle cx="14" cy="31" r="3" fill="#ffc45c" stroke="none" />`,
  ),
  // A board of 3 columns, one character a cell: `(` and `>` are a ship's ends, `x` is a hit, `o` a
  // miss, `+` the aim and `.` water.
  hunt: boardThumbnail(3, '(x>..o.+.'),
};

/** The picture on the button that starts a mode. The default is a small board. */
export const modePicture = (screen: StartScreen): TemplateResult =>
  PICTURES[screen] ?? boardThumbnail(3, '.o..x..o.');
