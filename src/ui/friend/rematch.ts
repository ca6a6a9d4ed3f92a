import { css, html, nothing, type TemplateResult } from 'lit';
import type { Verdict } from '../../fleet/audit.ts';
import { icon } from '../art/icons.ts';
import type { Friendship } from '../services.ts';
import { tellVerdict } from '../wording/friends.ts';
import './link-bar.ts';

export const rematchStyles = css`
  .verdict {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    font-weight: 600;
  }
  .verdict .icon {
    color: var(--placed);
    stroke-width: 3;
  }
  .verdict.contradicted {
    color: var(--refusal);
  }
  .rematch {
    padding: 0.3rem 0.75rem;
    font-size: 0.9rem;
    text-align: start;
  }
`;

export const verdictLine = (verdict: Verdict): TemplateResult =>
  html`<p class="verdict ${verdict.kind}" aria-live="polite">
    ${verdict.kind === 'verified' ? icon('check') : nothing} ${tellVerdict(verdict)}
  </p>`;

/** The score, and how far the two are from another game. */
export const rematchCard = (gameId: string, friend: Friendship): TemplateResult =>
  html`<div class="rematch card">
    <bs-link-bar .gameId=${gameId} .friend=${friend}></bs-link-bar>
    <p role="status">${rematchNews(friend)}</p>
  </div>`;

function rematchNews({ link, listed, trouble, again }: Friendship): string {
  if (listed && link === 'they-left')
    return 'Your friend has left this game. You can challenge them again from the list.';
  if (trouble) return trouble.replace('carry on', 'play again');
  if (again.ours) return 'Waiting for your friend to press Play Again…';
  return again.theirs ? 'Your friend wants to play again!' : '';
}
