// The shapes that the result screen's animated pictures share.
import { svg, type CSSResult, type SVGTemplateResult } from 'lit';

/**
 * A picture of 480 by 240, with the horizon at 180. The last frame of each animation is the same
 * as the still picture, so with reduced motion the animations are left out.
 */
export interface Scene {
  /**
   * The scene's id, which is stored to remember the last scene shown. Its description is the
   * message `result.picture.<name>`.
   */
  readonly name: 'dolphins' | 'fireworks' | 'flags' | 'fly-past' | 'lifeboat';
  readonly styles: CSSResult;
  draw(): SVGTemplateResult;
}

export const mapRange = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const sky = (top: string, horizon: string): SVGTemplateResult => svg`
  <linearGradient id="sky" x2="0" y2="1">
    <stop stop-color=${top} /><stop offset="1" stop-color=${horizon} />
  </linearGradient>
  <path d="M0 0h480v190H0z" fill="url(#sky)" />`;

/** A band of water from `y` down. `y % 37` shifts it sideways, so that the bands' crests differ. */
export const wave = (y: number, fill: string, seconds: number): SVGTemplateResult =>
  svg`<path class="wave" style="animation-duration: ${seconds}s" fill=${fill}
    d="M${-80 - (y % 37)} ${y}q20-5 40 0${'t40 0'.repeat(16)}V240H-120z" />`;

export const cloud = (x: number, y: number, scale: number): SVGTemplateResult =>
  svg`<path transform="translate(${x} ${y}) scale(${scale})" fill="#fff" opacity=".8"
    d="M0 0a9 9 0 0 1 8-14 15 15 0 0 1 28-6 11 11 0 0 1 17 7A7 7 0 0 1 54 0z" />`;

/** A warship from the side, 200 long with its waterline at `y` and its bow to the right. */
export const warship = (x: number, y: number, scale: number, fill: string): SVGTemplateResult =>
  svg`<g transform="translate(${x} ${y}) scale(${scale})" fill=${fill}>
    <path d="M0-12h130l70-6-16 24H8zM58-11v-11h14l2-16h10l1 16h6l2-19h10v19h5v-12h4v-9h14l3 9h3v12h7v11z" />
    <path d="M30-11l2-9h16l2 9zM144-12l1-10h15l4 9z" />
    <path d="M33-17l-19-4M158-19l21-6M118-42v-24m-7 9h14m-11-5h8M64-22v-24m-5 7h10" stroke=${fill} stroke-width="2" stroke-linecap="round" />
    <path d="M115-38h10M24-5h150" stroke="#ffe3a3" stroke-width="2" stroke-linecap="round" stroke-dasharray="0 5" />
  </g>`;
