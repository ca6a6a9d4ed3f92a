import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../game/game.ts';
import type { Appraisal } from '../../review/appraisal.ts';
import { cellName } from '../../rules/notation.ts';
import { explain, isMistake, signed, tellLuck, VERDICTS } from '../wording/review.ts';

export const accuracyAndLuck = (appraisal: Appraisal): TemplateResult =>
  html`<div class="figures">
    <figure aria-label="Accuracy">
      <span class="eyebrow">Accuracy</span>
      <b>${Math.round(100 * appraisal.accuracy)}%</b>
      <span class="small muted">how good the choices were, by the Admiral’s measure</span>
    </figure>
    <figure aria-label="Luck">
      <span class="eyebrow">Luck</span>
      <b>${signed(appraisal.luck)}</b>
      <span class="small muted">${tellLuck(appraisal)}</span>
    </figure>
  </div>`;

export const costliestShots = (
  { header: { rules }, shots }: Game,
  { costliest }: Appraisal,
  show: (step: number) => void,
): TemplateResult =>
  html`<section class="card costliest">
    <h2>Costliest shots</h2>
    ${costliest.some(({ grade }) => isMistake(grade)) ? nothing : html`<p class="muted small">${costliest.length ? 'No mistakes. These gave away the most.' : 'None: every shot was sound.'}</p>`}
    <ol ?hidden=${costliest.length === 0}>
      ${costliest.map(
        ({ step, grade }) =>
          html`<li>
            <button @click=${show.bind(undefined, step)}>
              <b>${cellName(rules.board, grade.cell)}</b>
              <span
                ><strong
                  >${VERDICTS[grade.rating]} (turn
                  ${shots[step - 1]?.round})${shots[step - 1]?.hit && isMistake(grade) ? ', though it hit' : ''}.</strong
                >
                ${explain(rules, grade)}</span
              >
            </button>
          </li>`,
      )}
    </ol>
  </section>`;
