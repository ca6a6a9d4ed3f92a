import { html, type TemplateResult } from 'lit';

/** A labelled checkbox. The element that shows it needs the `fields` styles. */
export const switchField = (
  label: string,
  on: boolean,
  set: (on: boolean) => void,
): TemplateResult =>
  html`<label class="checkbox-field">
    <input type="checkbox" .checked=${on} @change=${set.bind(undefined, !on)} /> ${label}
  </label>`;
