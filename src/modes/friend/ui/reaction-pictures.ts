import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { ReactionId } from '../../../match/remote/reactions.ts';

const INK = '#3b2608';
const WATER = '#4db4f0';

const eyes = svg`<path d="M14.5 19v1.5M25.5 19v1.5" stroke-width="3.2" />`;

/** What is drawn over a plain round face. */
const FEATURES: Record<ReactionId, SVGTemplateResult> = {
  'well-played': svg`<path d="M14.5 20v1.5" stroke-width="3.2" /><path d="M23 21q2.5-2.5 5 0M13.5 27q6.5 6 13 0" />
    <path d="M7 13q0-9 13-9t13 9z" fill="#fff" stroke-width="1.2" /><path d="M6.5 13.5h27" stroke="#163a5f" stroke-width="3.5" />`,
  laugh: svg`<path d="M11 18q3-4 6 0m6 0q3-4 6 0" /><path d="M11 23h18q-1 10-9 10t-9-10" fill=${INK} />
    <path d="M13.5 25h13" stroke="#fff" />`,
  ouch: svg`<path d="m11 16 5 3-5 3m18-6-5 3 5 3M13 30l3.5-2.5L20 30l3.5-2.5L27 30" />
    <path d="m24 6 10 5" stroke="#f6e3cf" stroke-width="5" />`,
  wow: svg`${eyes}<path d="M11 14q3-3 6-1m6 0q3-2 6 1" /><ellipse cx="20" cy="29" rx="3" ry="4" fill=${INK} />`,
  thinking: svg`${eyes}<path d="M11 15h6m6-1.5q3-3 6-.5M15 29l10-2" />
    <path d="M33 5q5-3 5 1 0 2-3 3v1.5m0 3v.1" stroke="#8f6bf0" />`,
  phew: svg`<path d="M11 20q3 3 6 0m6 0q3 3 6 0M16 29q4 2.5 8 0" />
    <path d="M32 6q6 8 0 9-6-1 0-9" fill=${WATER} stroke="#fff" stroke-width="1" />`,
};

export const reactionPicture = (id: ReactionId): TemplateResult =>
  html`<svg class="reaction" viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="21" r="17" fill="#ffc94d" />
    <g fill="none" stroke=${INK} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      ${FEATURES[id]}
    </g>
  </svg>`;
