import { html } from 'lit';
import type { OpenMode } from '../driver.ts';
import { PassAndPlayGame } from './driver.ts';
import { handOverInGame } from './ui/hand-over.ts';
import './ui/peek.ts';

export const open: OpenMode<'pass-and-play'> = (match, mode, services) => {
  const view = new PassAndPlayGame(match, mode, services);
  return {
    view,
    panels: {
      replacesGame: () => (view.needsHandOver ? handOverInGame(view) : undefined),
      hiddenFleetControls: () => html`<bs-peek .view=${view}></bs-peek>`,
    },
  };
};
