import type { OpenMode } from '../driver.ts';
import { openFriendGame } from './driver.ts';
import { friendPanels } from './ui/panels.ts';

export const open: OpenMode<'friend'> = async (match, mode, services) => {
  const view = await openFriendGame(match, mode, services);
  return { view, panels: friendPanels(view) };
};
