import { html, type TemplateResult } from 'lit';

/** A labelled checkbox. The element that shows it needs the `fields` styles. */
export const checkboxField = (
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): TemplateResult =>
  html`<label class="checkbox-field">
    <input type="checkbox" .checked=${checked} @change=${onChange.bind(undefined, !checked)} />
    ${label}
  </label>`;
