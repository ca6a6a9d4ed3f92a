import { html, type TemplateResult } from 'lit';
import type { Weapon } from '../../../rules/weapons.ts';

const SHELL = 'M9 21V10q0-5 3-7 3 2 3 7v11zM9 17h6';

/**
 * The special weapons' icons, by the kind of result that each weapon reports: a sonar screen
 * (`count`), a jet for the air strike (`every-cell`) and a torpedo (`first-hit`).
 */
const PATHS: Record<Weapon['reports'], string> = {
  count: 'M20 8a9 9 0 1 1-4-4M16.5 12A4.5 4.5 0 1 1 12 7.5M12 12l7-7',
  'every-cell': 'm12 2 1.5 7L22 15v2l-8.5-2v4l2.5 3-4-1-4 1 2.5-3v-4L2 17v-2l8.5-6z',
  'first-hit': 'M9 9h10a3 3 0 0 1 0 6H9l-3-3zM6 12 2.5 8v8zM17 9v6',
};

/** A special weapon's icon. For `undefined` it is a shell, which stands for an ordinary shot. */
export const weaponIcon = (reports: Weapon['reports'] | undefined): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${reports ? PATHS[reports] : SHELL} />
  </svg>`;
