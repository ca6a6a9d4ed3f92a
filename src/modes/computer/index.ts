import { html } from 'lit';
import type { OpenMode } from '../driver.ts';
import { ComputerGame } from './driver.ts';
import './ui/next-level.ts';

export const open: OpenMode<'computer'> = (match, mode, services) => {
  const view = new ComputerGame(match, mode, services);
  return {
    view,
    panels: { resultFooter: () => html`<bs-next-level .view=${view}></bs-next-level>` },
  };
};
