import { html } from 'lit';
import { loadMessages, rich } from '../../ui/text/messages.ts';
import type { OpenMode } from '../driver.ts';
import { openChallenge } from './driver.ts';
import { HUNTER } from './hunt.ts';
import './ui/challenge-note.ts';
import './ui/send-screen.ts';

export const open: OpenMode<'challenge'> = async (match, mode, services) => {
  await loadMessages('remotePlayScreens');
  const view = openChallenge(match, mode, services);
  const sendScreen = html`<bs-send-screen .view=${view}></bs-send-screen>`;
  const note = html`<bs-challenge-note .view=${view}></bs-challenge-note>`;
  return {
    view,
    panels: {
      replacesGame: () => (view.stage === 'sent' ? sendScreen : undefined),
      replacesResult: () => (view.stage === 'replied' ? sendScreen : undefined),
      modeStatus: () => (view.stage === 'over' ? undefined : note),
      resultSummary: () => note,
      resultFooter: () =>
        view.side === HUNTER
          ? html`<p class="muted">${rich('challenge.return', { name: view.friendName })}</p>`
          : undefined,
      reviewNote: () => note,
    },
  };
};
