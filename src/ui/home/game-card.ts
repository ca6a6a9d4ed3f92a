import { html, type TemplateResult } from 'lit';
import { otherSide } from '../../game/record.ts';
import { ownSide } from '../../match/players.ts';
import type { Summary } from '../../match/store.ts';
import type { Listing } from '../../storage/catalogue.ts';
import { icon } from '../art/icons.ts';
import { UNAVAILABLE } from '../wording/saves.ts';
import { isolated, rulesTitle, when } from '../wording/words.ts';

export type CardAction = 'resume' | 'resign' | 'delete';

/** A game is listed from Ready on, until it has an outcome. */
export const isResumable = ({ summary }: Listing): boolean =>
  typeof summary === 'string' || (summary.placed[ownSide(summary.players)] && !summary.over);

/** Whose turn it is, if two people share this device. */
export const sharedTurn = ({ players, names, due }: Summary): string | false =>
  players.every(({ kind }) => kind === 'person') && isolated(names[due[0] ? 0 : 1]);

export function gameCard(listing: Listing, act: (action: CardAction) => void): TemplateResult {
  const { summary, playedAt } = listing;
  const played = playedAt ? when(playedAt) : '';
  const on = (action: CardAction) => (): void => {
    act(action);
  };
  const tool = (action: CardAction, verb: string, what: string): TemplateResult =>
    html`<button class="quiet" aria-label="${verb} ${what}" title=${verb} @click=${on(action)}>
      ${icon(action === 'resign' ? 'flag' : 'bin')}
    </button>`;

  if (typeof summary === 'string') {
    const { heading, advice } = UNAVAILABLE[summary];
    return html`<li class="card">
      <p class="game">
        <strong>${heading}</strong> <small>${advice}</small> <small>${played}</small>
      </p>
      ${tool('delete', 'Delete', `the unreadable save ${played}`.trim())}
    </li>`;
  }

  const { names, afloat, round, due, torpedoes } = summary;
  const shared = sharedTurn(summary);
  const own = ownSide(summary.players);
  const enemy = otherSide(own);
  const rules = rulesTitle(summary.rules, summary.board);
  const who = (shared ? names : [names[enemy]]).map(isolated).join(' and ');
  const what = torpedoes === null ? `${who} · ${rules}` : rules;
  const turn = shared ? `${shared}’s turn` : due[own] ? 'Your turn' : 'Their turn';
  return html`<li class="card">
    <button class="game" @click=${on('resume')}>
      <strong> Resume: ${what} </strong>
      <small>
        <span>${torpedoes === null ? `Turn ${round}` : `Torpedoes left: ${torpedoes}`} ·</span>
        <span
          >ships left: ${torpedoes === null ? `${afloat[own]} against ` : ''}${afloat[enemy]}</span
        >
      </small>
      <small> <span class="due">${turn}</span> · ${played} </small>
    </button>
    ${tool('resign', 'Resign', what)} ${tool('delete', 'Delete', what)}
  </li>`;
}
