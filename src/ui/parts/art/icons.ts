import { html, type TemplateResult } from 'lit';

const PATHS = {
  back: 'm15 5-7 7 7 7',
  close: 'm6 6 12 12M18 6 6 18',
  check: 'm5 13 4.5 4.5L19 7',
  help: 'M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.1',
  flag: 'M6 21V4m0 1c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0',
  bin: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10.5 11v5m3-5v5',
  target: 'M12 5a7 7 0 1 0 .01 0M12 2v6m0 8v6M2 12h6m8 0h6',
  install: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19h14',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4m-3-3 3 3-3 3M3 17h3c6 0 5-10 11-10h4m-3-3 3 3-3 3',
  rotate: 'M19.5 13A7.5 7.5 0 1 1 18 7.5M19 3.5V8h-4.5',
  plus: 'M12 6v12M6 12h12',
  sound: 'M4 9h4l5-4v14l-5-4H4zM17 8q4 4 0 8',
  muted: 'M4 9h4l5-4v14l-5-4H4zM17 10l4 4m0-4-4 4',
  more: 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0',
  log: 'M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11',
  keyboard: 'M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  sliders: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0',
  minus: 'M6 12h12',
};

export type IconName = keyof typeof PATHS;

/** An icon as an SVG. `data-flips-in-rtl` makes the shared styles flip it in right-to-left languages. */
export const icon = (name: IconName): TemplateResult =>
  html`<svg
    class="icon"
    ?data-flips-in-rtl=${name === 'back'}
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d=${PATHS[name]} />
  </svg>`;
