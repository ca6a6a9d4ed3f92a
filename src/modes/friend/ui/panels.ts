// What a game with a friend adds to the screens that all games share.
import { html, nothing, type TemplateResult } from 'lit';
import { outcomeOf } from '../../../game/game.ts';
import type { Panels } from '../../../ui/game-view.ts';
import { t } from '../../../ui/text/messages.ts';
import type { FriendGame } from '../driver.ts';
import './link-bar.ts';
import './rematch-card.ts';
import './verdict-line.ts';

export const friendPanels = (view: FriendGame): Panels => ({
  statusBar: () => html`<bs-link-bar .view=${view}></bs-link-bar>`,
  placementNote: () => deletedGameNote(view),
  resultSummary: () =>
    outcomeOf(view.game)?.winner === null
      ? undefined
      : html`<bs-verdict-line .verdict=${view.verdict}></bs-verdict-line>`,
  resultButtons: () =>
    view.cameFromLobby
      ? html`<button @click=${view.goToFriendScreen.bind(view)}>${t('friend.backToList')}</button>`
      : undefined,
  resultFooter: () => html`<bs-rematch-card .view=${view}></bs-rematch-card>`,
});

function deletedGameNote(view: FriendGame): TemplateResult | undefined {
  if (!view.deletedByFriend.length) return undefined;
  const deleteCopies = ({ target }: Event): void => {
    // The button is about to go, so focus moves to the heading of the screen that it is in.
    ((target as Node).getRootNode() as ShadowRoot)
      .querySelector('h1')
      ?.focus({ preventScroll: true });
    void view.deleteOwnCopies();
  };
  return html`${view.pausedBy ? nothing : html`<p class="message">${t('friend.replacesDeleted')}</p>`}
    <button @click=${deleteCopies}>${t('friend.deleteCopy')}</button>`;
}
