// What a game with a friend adds to the screens that all games share.
import { html } from 'lit';
import { outcomeOf } from '../../../game/game.ts';
import type { ModePanels } from '../../../ui/game-view.ts';
import { t } from '../../../ui/text/messages.ts';
import type { FriendGame } from '../driver.ts';
import './link-bar.ts';
import './placement-note.ts';
import './rematch-card.ts';
import './verdict-line.ts';

export const friendPanels = (view: FriendGame): ModePanels => ({
  modeStatus: () => html`<bs-link-bar .view=${view}></bs-link-bar>`,
  placementNote: () => html`<bs-placement-note .view=${view}></bs-placement-note>`,
  resultSummary: () =>
    outcomeOf(view.game)?.winner === null
      ? undefined
      : html`<bs-verdict-line .verdict=${view.verdict}></bs-verdict-line>`,
  resultButtons: () =>
    view.cameFromList
      ? html`<button @click=${view.backToList.bind(view)}>${t('friend.backToList')}</button>`
      : undefined,
  resultFooter: () => html`<bs-rematch-card .view=${view}></bs-rematch-card>`,
});
