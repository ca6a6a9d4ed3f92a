import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** Text for a live region. Each new object is announced, even if its text equals the previous one's. */
export interface Announcement {
  readonly text: string;
}

export const announce = (announcement: Announcement | undefined): unknown =>
  announcement ? keyed(announcement, html`<span>${announcement.text}</span>`) : nothing;
