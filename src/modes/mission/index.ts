import { withMessages } from '../../ui/text/messages.ts';
import type { OpenMode } from '../driver.ts';
import { MissionGame } from './driver.ts';

export const open: OpenMode<'mission'> = async (match, mode, services) => {
  const { missionPanels } = await withMessages('secondaryScreens', import('./ui/panels.ts'));
  const view = new MissionGame(match, mode, services);
  return { view, panels: view.mission ? missionPanels(view, view.mission) : {} };
};
