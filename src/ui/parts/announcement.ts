import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';

/** Words for a live region. Each object is announced once, even if its text is the last one's. */
export interface Announcement {
  readonly text: string;
}

export const announce = (announcement: Announcement | undefined): unknown =>
  announcement ? keyed(announcement, html`<span>${announcement.text}</span>`) : nothing;
