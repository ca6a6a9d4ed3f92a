import { html } from 'lit';
import type { OpenMode } from '../driver.ts';
import { TorpedoGame } from './driver.ts';
import './ui/personal-best.ts';
import './ui/torpedo-rack.ts';

export const open: OpenMode<'torpedo'> = (match, mode, services) => {
  const view = new TorpedoGame(match, mode, services);
  return {
    view,
    panels: {
      ownSide: () => html`<bs-torpedo-rack .view=${view}></bs-torpedo-rack>`,
      resultSummary: () => html`<bs-personal-best .view=${view}></bs-personal-best>`,
    },
  };
};
