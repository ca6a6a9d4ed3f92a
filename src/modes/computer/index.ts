import { html } from 'lit';
import { withMessages } from '../../ui/text/messages.ts';
import type { OpenMode } from '../driver.ts';
import { ComputerGame } from './driver.ts';
import './ui/remark.ts';

export const open: OpenMode<'computer'> = (match, mode, services) => {
  const view = new ComputerGame(match, mode, services);
  return {
    view,
    panels: {
      opponentRemark: () => html`<bs-remark .view=${view}></bs-remark>`,
      importResultElements: () =>
        Promise.all([
          withMessages('secondaryScreens', import('./ui/closing-remark.ts')),
          withMessages('secondaryScreens', import('./ui/next-level.ts')),
        ]),
      resultFooter: () =>
        html`<bs-closing-remark .view=${view}></bs-closing-remark
          ><bs-next-level .view=${view}></bs-next-level>`,
    },
  };
};
