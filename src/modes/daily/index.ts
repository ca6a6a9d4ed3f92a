import { withMessages } from '../../ui/text/messages.ts';
import type { OpenMode } from '../driver.ts';
import { DailyGame } from './driver.ts';

export const open: OpenMode<'daily'> = async (match, mode, services) => {
  const { dailyPanels } = await withMessages('secondaryScreens', import('./ui/panels.ts'));
  const view = new DailyGame(match, mode, services);
  return { view, panels: dailyPanels(view) };
};
