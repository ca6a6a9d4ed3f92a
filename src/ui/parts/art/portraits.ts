import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Level } from '../../../computer/levels.ts';

/** Background, shoulders, neck and head. */
const figure = (background: string, coat: string, skin: string): SVGTemplateResult => svg`
  <path d="M0 0h48v48H0z" fill=${background} />
  <path d="M5 48q1-10 19-11 18 1 19 11z" fill=${coat} />
  <path d="M20 32h8v6l-4 3-4-3z" fill=${skin} />
  <path d="M14 18h20v5a2.4 2.4 0 0 1-.3 5Q32 36 24 36t-9.7-8A2.4 2.4 0 0 1 14 23z" fill=${skin} />`;

const lines = (path: string, colour = '#2a1a14', width = 1.1): SVGTemplateResult =>
  svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-linecap="round" />`;

const eyes = lines('M20 24.6v.7m8-.7v.7', '#20140f', 2.3);

const peakedCap = (badge: string): SVGTemplateResult => svg`
  <path d="M10 12Q24 3 38 12l-4 6H14z" fill="#fff" />
  <path d="M14 15.5h20V19q-10 6-20 0z" fill="#12263a" />
  ${lines(badge, '#ffcf5c', 1.6)}`;

const PORTRAITS: Record<Level, SVGTemplateResult> = {
  Cadet: svg`${figure('#7fd0ee', '#fff', '#f6c9a0')}
    <path d="M13 39l11 9 11-9-5-2-6 6-6-6z" fill="#1d5fa8" />
    <path d="M13 23V15h22v8l-3-3-3 1-2-2-4 2-2-2-5 2z" fill="#d9692a" />
    <path d="M16 11q7-8 15-2l4 1-1 7q-11-2-21 2l-2-7z" fill="#fff" />
    ${lines('M13 16q10-4 21-2', '#c5d8e6')}${eyes}
    <path d="M20.5 30h7a3.5 3.2 0 0 1-7 0" fill="#8a2f24" />
    ${lines('M17 28h.1m1.5 1h.1M31 28h.1m-1.6 1h.1', '#c9814e')}`,
  Officer: svg`${figure('#5cc9b3', '#173556', '#a86a44')}
    <path d="M13 17h22v13l-3-9H16l-3 9z" fill="#1c1210" />
    <path d="M18 37l6 11 6-11-6 4z" fill="#fff" />
    ${peakedCap('M24 11v2')}${eyes}
    ${lines('M21 31q3 2 6 0', '#5a1a18', 1.4)}${lines('M9 43l6-3m24 3-6-3', '#ffcf5c', 1.6)}`,
  Captain: svg`${figure('#f0a45a', '#122a47', '#e7b08a')}
    <path d="M14 25q3 5 10 3 7 2 10-3 2 16-10 17-12-1-10-17" fill="#5b3a26" />
    ${peakedCap('M24 10v4m-2.5-1.5q2.5 3 5 0M18 19.5q6 2 12 0')}${eyes}
    ${lines('M22 32h4', '#e7b08a', 1.3)}${lines('M27 32.5l8 2.500', '#20140f', 1.4)}
    <path d="M34 31h4.5v3.5a2.2 2.2 0 0 1-4.5 0z" fill="#7a3b17" />
    ${lines('M37 28q-2-2 0-4t0-4', '#fff9')}${lines('M8 44l6-3m26 3-6-3', '#ffcf5c', 2.4)}`,
  Admiral: svg`${figure('#8f7be0', '#0d1d36', '#f0cdb0')}
    <path d="M12 18h4v12q-5-2-4-12m24 0h-4v12q5-2 4-12" fill="#e9eef3" />
    <path d="M2 21Q12 17 15 8q9-8 18 0 3 9 13 13-22-4-44 0" fill="#0d1d36" stroke="#ffcf5c" stroke-width="1.3" stroke-linejoin="round" />
    <circle cx="24" cy="11.5" r="3" fill="#ffcf5c" />${eyes}
    ${lines('M17.5 22l4.5 1m8.5-2-4.5 1', '#7d8794', 1.4)}
    <circle cx="28" cy="25.2" r="3" fill="#fff4" stroke="#b8860b" stroke-width=".9" />
    <path d="M24 28.5q-3 0-8 2.5 5 3 8 0 3 3 8 0-5-2.5-8-2.5" fill="#fff" stroke="#9aa6b3" stroke-width=".5" />
    ${lines('M8 43l7-3m25 3-7-3', '#ffcf5c', 3.5)}${lines('M19 39l9 9', '#c4222a', 3)}`,
};

/** The computer's face at one difficulty level. The element that shows it needs `badgeStyles`. */
export const portrait = (level: Level): TemplateResult =>
  html`<svg class="badge" viewBox="0 0 48 48" aria-hidden="true">${PORTRAITS[level]}</svg>`;
