import { html, svg, type TemplateResult } from 'lit';

const code = svg`<path d="M-11-11h22v22h-22z" fill="#fff" />
  <path d="M-8-8h5v5h-5zM3-8h5v5H3zM-8 3h5v5h-5zM2 2h3v3h3v3M0-3v3h-3" fill="none" stroke="#0b2238" stroke-width="2" />`;

const viewfinder = svg`<path d="M-10-4v-6h6m8 0h6v6m0 8v6H4m-8 0h-6V4M-6 0H6" fill="none" stroke="#ffc45c" stroke-width="2" stroke-linecap="round" />`;

const phone = (x: number, colour: string, screen: unknown): unknown =>
  svg`<g transform="translate(${x} 32)"><rect x="-16" y="-27" width="32" height="54" rx="6" fill="#0b2238" stroke=${colour} stroke-width="3" />${screen}</g>`;

/** This phone, in amber on the left, and the friend's. One shows a code and the other scans it. */
export const phonesPicture = (own: 'showing' | 'scanning'): TemplateResult =>
  html`<svg class="phones" viewBox="0 0 112 64" aria-hidden="true">
    <path
      d=${own === 'showing' ? 'M36 14l40 14v8L36 50z' : 'M76 14 36 28v8l40 14z'}
      fill="#ffc45c"
      opacity=".4"
    />
    ${phone(20, '#f7ad3e', own === 'showing' ? code : viewfinder)}
    ${phone(92, '#8f9fb0', own === 'showing' ? viewfinder : code)}
  </svg>`;
