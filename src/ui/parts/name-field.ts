import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MAX_NAME_LENGTH } from '../../rules/basic-schemas.ts';
import { t } from '../text/messages.ts';

/** Collapses the whitespace in a typed name, and cuts it to `MAX_NAME_LENGTH` characters. */
export const normaliseName = (typedName: string): string =>
  new RegExp(`^.{0,${MAX_NAME_LENGTH}}`, 'u').exec(typedName.replace(/\s+/g, ' ').trim())?.[0] ??
  '';

/**
 * The field for the player's name. `rename` is called on every keystroke, since a game may begin at
 * any moment, but never with an empty name. So as not to disturb typing, `name` is written into the
 * field only when `resetKey` changes.
 */
export function nameField(
  name: string,
  resetKey: unknown,
  rename: (name: string) => void,
): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const typedName = normaliseName((target as HTMLInputElement).value);
    if (typedName) rename(typedName);
  };
  const onChange = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    field.value = normaliseName(field.value) || name;
  };
  return html`<div class="field">
    <label class="caps-label" for="name">${t('common.yourName')}</label>
    <input
      id="name"
      dir="auto"
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder=${t('common.yourName.placeholder')}
      .value=${guard([resetKey], () => name)}
      @input=${onInput}
      @change=${onChange}
    />
  </div>`;
}
