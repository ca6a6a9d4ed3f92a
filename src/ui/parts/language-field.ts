import { html, type TemplateResult } from 'lit';
import type { Settings } from '../services.ts';
import { LANGUAGE } from '../settings.ts';
import { LANGUAGE_TAGS, type Language } from '../text/languages.ts';
import { t } from '../text/messages.ts';

const FOLLOW_BROWSER = 'browser';

/** A language's name in that language, with a capital first letter. */
function nativeNameOf(language: Language): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** A menu that sets the app's language. The element that shows it needs the `fields` styles. */
export function languageField(settings: Settings): TemplateResult {
  const chosen = settings.get(LANGUAGE);
  const change = ({ target }: Event): void =>
    void settings.set(LANGUAGE, (target as HTMLSelectElement).value);
  return html`<div class="field">
    <label class="caps-label" for="language">${t('settings.language')}</label>
    <select id="language" aria-describedby="language-note" @change=${change}>
      <option value=${FOLLOW_BROWSER} .selected=${!LANGUAGE_TAGS.some((tag) => tag === chosen)}>
        ${t('settings.language.browser')}
      </option>
      ${LANGUAGE_TAGS.map((tag) => html`<option value=${tag} lang=${tag} .selected=${tag === chosen}>${nativeNameOf(tag)}</option>`)}
    </select>
    <small id="language-note" class="muted">${t('settings.language.note')}</small>
  </div>`;
}
