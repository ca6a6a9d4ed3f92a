import { loadMessages } from '../../ui/text/messages.ts';
import type { OpenMode } from '../driver.ts';
import { FriendGame } from './driver.ts';
import { friendPlayOf } from './friend-tab.ts';
import { friendPanels } from './ui/panels.ts';

export const open: OpenMode<'friend'> = async (match, mode, services) => {
  await loadMessages('remotePlayScreens');
  const play = friendPlayOf(services);
  const view = new FriendGame(await play.open(match), mode, services, play);
  return { view, panels: friendPanels(view) };
};
