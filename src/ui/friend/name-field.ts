import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { tidyName } from './names.ts';

/**
 * The player's name. It is taken as it is typed, since a link may open at any moment, and an empty
 * field keeps the last one. So as not to disturb typing, it is filled only when `occasion` changes.
 */
export function nameField(
  name: string,
  occasion: unknown,
  rename: (name: string) => void,
): TemplateResult {
  const take = ({ target }: Event): void => {
    const typed = tidyName((target as HTMLInputElement).value);
    if (typed) rename(typed);
  };
  const tidy = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    field.value = tidyName(field.value) || name;
  };
  return html`<div class="field">
    <label class="eyebrow" for="name">Your name</label>
    <input
      id="name"
      dir="auto"
      maxlength="40"
      autocomplete="nickname"
      placeholder="Shown to friends"
      .value=${guard([occasion], () => name)}
      @input=${take}
      @change=${tidy}
    />
  </div>`;
}
