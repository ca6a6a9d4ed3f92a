import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { rowName } from '../../rules/notation.ts';
import { shipOf, type Rules } from '../../rules/rules.ts';
import { rotationsOf, type Placement, type Rotation } from '../../rules/shape.ts';
import { DIRECTIONS } from '../wording/placing.ts';

/** Places one of the unplaced ships by naming its first cell and its direction. */
export function placementForm(
  rules: Rules,
  unplaced: readonly number[],
  place: (ship: number, placement: Placement) => void,
): TemplateResult {
  const fourWays = rules.fleet.some(({ shape }) => rotationsOf(shape).length > 2);
  const rotations: Rotation[] = fourWays ? [0, 1, 2, 3] : [0, 1];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const value = (name: string): number => Number(form.get(name));
    place(value('ship'), {
      row: value('row'),
      col: value('col'),
      rotation: rotations[value('way')] ?? 0,
    });
  };
  const { rows, cols } = rules.board;
  return html`<form aria-label="Place a ship" @submit=${submit}>
    ${choice('ship', 'Ship', unplaced, (ship) => shipOf(rules, ship).name)}
    ${choice('row', 'Row', [...Array(rows).keys()], rowName)}
    ${choice('col', 'Column', [...Array(cols).keys()], (col) => String(col + 1))}
    ${choice('way', 'Direction', rotations, (way) => DIRECTIONS[way] ?? '')}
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
