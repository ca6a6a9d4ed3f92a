import { html, type TemplateResult } from 'lit';

export interface Choice {
  readonly picture: TemplateResult;
  readonly name: string;
  readonly description: string;
  readonly isChosen: boolean;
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
      ({ picture, name, description, isChosen, choose }) =>
        html`<label class="choice ${isChosen ? 'chosen' : ''}">
          <input type="radio" name=${legend} .checked=${isChosen} @change=${choose} />
          ${picture} <span><b>${name}</b> <small>${description}</small></span>
        </label>`,
    )}
  </fieldset>`;
