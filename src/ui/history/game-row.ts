import { html, type TemplateResult } from 'lit';
import type { DatedFacts } from '../../review/facts.ts';
import { icon } from '../art/icons.ts';
import { counted, isolated, rulesTitle, when } from '../wording/words.ts';

export function gameRow(game: DatedFacts, review: () => void, remove: () => void): TemplateResult {
  const { against, result, names, opponent, shots, fought, hints } = game;
  const rules = rulesTitle(game.rules, game.board);
  const shared = against === 'shared';
  const who = (shared ? names : [opponent]).map(isolated).join(' and ');
  const what = against === 'nobody' ? rules : `${who} · ${rules}`;
  const outcome =
    result === 'abandoned'
      ? 'Abandoned'
      : shared
        ? `${isolated(names[result === 'won' ? 0 : 1])} won`
        : result === 'won'
          ? 'Won'
          : 'Lost';
  const details = [
    fought ? !shared && counted(shots, 'shot') : result !== 'abandoned' && 'by resignation',
    hints > 0 && counted(hints, 'hint'),
    when(game.playedAt),
  ];
  return html`<li>
    <button class="game" @click=${review}>
      <strong><span class="unseen">Review: </span>${what}</strong>
      <small
        ><b class=${result === 'won' && !shared ? 'won' : ''}>${outcome}</b> ·
        ${details.filter(Boolean).join(' · ')}</small
      >
    </button>
    <button class="quiet" aria-label="Delete ${what}" title="Delete" @click=${remove}>
      ${icon('bin')}
    </button>
  </li>`;
}
