import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { rowName } from '../../../rules/notation.ts';
import { shipOf, type Rules } from '../../../rules/rules.ts';
import { rotationsOf, type Placement, type Rotation } from '../../../rules/shape.ts';
import { t } from '../../text/messages.ts';
import { shipLabel } from '../../text/ships.ts';

/** A form in which the player places a ship by choosing its row, column and direction. */
export function placementForm(
  rules: Rules,
  unplacedShips: readonly number[],
  place: (ship: number, placement: Placement) => void,
): TemplateResult {
  const hasFourRotations = rules.fleet.some(({ shape }) => rotationsOf(shape).length > 2);
  const rotations: Rotation[] = hasFourRotations ? [0, 1, 2, 3] : [0, 1];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const value = (name: string): number => Number(form.get(name));
    place(value('ship'), {
      row: value('row'),
      col: value('col'),
      rotation: rotations[value('rotation')] ?? 0,
    });
  };
  const { rows, cols } = rules.board;
  return html`<form aria-label=${t('place.form')} @submit=${submit}>
    ${selectField('ship', unplacedShips, (ship) => shipLabel(shipOf(rules, ship)))}
    ${selectField('row', [...Array(rows).keys()], rowName)}
    ${selectField('col', [...Array(cols).keys()], (col) => String(col + 1))}
    ${selectField('rotation', rotations, (rotation) => t(`place.direction.${rotation}`))}
    <button>${t('place.form.submit')}</button>
  </form>`;
}

const selectField = <Value extends number>(
  name: 'ship' | 'row' | 'col' | 'rotation',
  values: readonly Value[],
  text: (value: Value) => string,
): TemplateResult =>
  html`<div class="field">
    <label class="caps-label" for=${name}>${t(`place.form.${name}`)}</label>
    <select id=${name} name=${name}>
      ${repeat(values, String, (value) => html`<option value=${String(value)}>${text(value)}</option>`)}
    </select>
  </div>`;
