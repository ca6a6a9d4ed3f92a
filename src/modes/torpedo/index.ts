import { html } from 'lit';
import { withMessages } from '../../ui/text/messages.ts';
import type { OpenMode } from '../driver.ts';
import { TorpedoGame } from './driver.ts';

export const open: OpenMode<'torpedo'> = async (match, mode, services) => {
  await Promise.all([
    withMessages('secondaryScreens', import('./ui/torpedo-rack.ts')),
    withMessages('secondaryScreens', import('./ui/personal-best.ts')),
  ]);
  const view = new TorpedoGame(match, mode, services);
  return {
    view,
    panels: {
      replacesOwnBoard: () => html`<bs-torpedo-rack .view=${view}></bs-torpedo-rack>`,
      resultSummary: () => html`<bs-personal-best .view=${view}></bs-personal-best>`,
    },
  };
};
