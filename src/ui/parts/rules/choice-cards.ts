import { html, type TemplateResult } from 'lit';

export interface Choice {
  readonly picture: TemplateResult;
  readonly name: string;
  readonly about: string;
  readonly chosen: boolean;
  readonly choose: () => void;
}

/**
 * A group of radio buttons, each a card with a picture, a name and a description. The element that
 * shows them needs `pickerStyles`.
 */
export const choiceCards = (legend: string, choices: readonly Choice[]): TemplateResult =>
  html`<fieldset>
    <legend class="caps-label">${legend}</legend>
    ${choices.map(
      ({ picture, name, about, chosen, choose }) =>
        html`<label class="choice ${chosen ? 'chosen' : ''}">
          <input type="radio" name=${legend} .checked=${chosen} @change=${choose} />
          ${picture} <span><b>${name}</b> <small>${about}</small></span>
        </label>`,
    )}
  </fieldset>`;
