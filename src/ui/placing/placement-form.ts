import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { rowName } from '../../rules/notation.ts';
import { shipOf, type Rules } from '../../rules/rules.ts';
import type { Placement } from '../../rules/shape.ts';

/** Places one of the unplaced ships by naming its first cell and its direction. */
export function placementForm(
  rules: Rules,
  unplaced: readonly number[],
  place: (ship: number, placement: Placement) => void,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const value = (name: string): number => Number(form.get(name));
    place(value('ship'), { row: value('row'), col: value('col'), rotation: value('way') ? 1 : 0 });
  };
  const { rows, cols } = rules.board;
  return html`<form aria-label="Place a ship" @submit=${submit}>
    ${choice('ship', 'Ship', unplaced, (ship) => shipOf(rules, ship).name)}
    ${choice('row', 'Row', [...Array(rows).keys()], rowName)}
    ${choice('col', 'Column', [...Array(cols).keys()], (col) => String(col + 1))}
    ${choice('way', 'Direction', [0, 1], (way) => (way ? 'Down' : 'Across'))}
    <button>Place</button>
  </form>`;
}

const choice = (
  name: string,
  label: string,
  values: readonly number[],
  text: (value: number) => string,
): TemplateResult =>
  html`<div class="field">
    <label class="eyebrow" for=${name}>${label}</label>
    <select id=${name} name=${name}>
      ${repeat(values, String, (value) => html`<option value=${value}>${text(value)}</option>`)}
    </select>
  </div>`;
