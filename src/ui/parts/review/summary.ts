// The summary cards in the review of a finished game.
import { html, nothing, type TemplateResult } from 'lit';
import { playedShots, type Game } from '../../../game/game.ts';
import type { GradeSummary, GradedShot } from '../../../review/grade-summary.ts';
import { shownRoundNumber } from '../../../rules/rules.ts';
import { cellName } from '../../../rules/notation.ts';
import { formatPercent, yesNo } from '../../text/format.ts';
import { t } from '../../text/messages.ts';
import { explainGrade, ratingLabel } from './sentences.ts';

/**
 * Shows two numbers. `meanQuality`, labelled "Accuracy", is how well the shots were chosen, from 0
 * to 1. `luck` is `hits` minus the hits that the same shots would make on average.
 */
export function accuracyAndLuckFigures({
  meanQuality,
  luck,
  hits,
  expectedHits,
}: GradeSummary): TemplateResult {
  const amount = Math.abs(luck);
  // Luck is shown to one decimal place, and 0.0 has no sign.
  const sign = amount < 0.05 ? 'none' : luck > 0 ? 'plus' : 'minus';
  return html`<div class="figures">
    <figure aria-label=${t('review.accuracy')}>
      <span class="caps-label">${t('review.accuracy')}</span>
      <b>${formatPercent(meanQuality)}</b>
      <span class="small muted">${t('review.accuracy.about')}</span>
    </figure>
    <figure aria-label=${t('review.luck')}>
      <span class="caps-label">${t('review.luck')}</span>
      <b>${t('review.luck.value', { sign, amount })}</b>
      <span class="small muted">${t('review.luck.about', { hits, expected: expectedHits })}</span>
    </figure>
  </div>`;
}

/**
 * The worst shots, under the heading "Costliest shots". Each is a button that calls `showShot` with
 * the shot's number, from 1.
 */
export function worstShotsCard(
  game: Game,
  { worstShots }: GradeSummary,
  showShot: (shotNumber: number) => void,
): TemplateResult {
  const item = ({ shotNumber, grade }: GradedShot): TemplateResult => {
    const { rules } = game.header;
    const shot = playedShots(game)[shotNumber - 1];
    const title = t('review.worstShots.shot', {
      rating: ratingLabel(grade),
      round: shownRoundNumber(rules, shot?.round ?? 0),
      hit: yesNo(shot?.hit),
    });
    return html`<li>
      <button @click=${showShot.bind(undefined, shotNumber)}>
        <b>${cellName(rules.board, grade.cell)}</b>
        <span><strong>${title}</strong> ${explainGrade(rules, grade)}</span>
      </button>
    </li>`;
  };
  return html`<section class="card worst-shots">
    <h2>${t('review.worstShots')}</h2>
    ${worstShots.length ? nothing : html`<p class="muted small">${t('review.worstShots.none')}</p>`}
    <ol ?hidden=${worstShots.length === 0}>
      ${worstShots.map(item)}
    </ol>
  </section>`;
}
