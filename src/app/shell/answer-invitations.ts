import * as v from 'valibot';
import { watch } from '../../lib/watch.ts';
import type { StoredSettings } from '../../storage/stored-settings.ts';
import { withMessages } from '../../ui/text/messages.ts';
import type { PlayServices } from '../games/play-services.ts';

/** The invitation links that the player has sent. Read here only to see whether there are any. */
const INVITATIONS = { name: 'invitations', schema: v.array(v.unknown()) };

/**
 * Starts the code for playing with a friend as soon as the player has sent an invitation link, so
 * that a friend who opens the link gets an answer whichever screen the player is on.
 */
export function answerInvitations(
  settings: StoredSettings,
  loadServices: () => Promise<PlayServices>,
): void {
  const start = async (): Promise<void> => {
    const [{ friendPlayOf }, { modeServices }] = await Promise.all([
      withMessages('remotePlayScreens', import('../../modes/friend/friend-tab.ts')),
      loadServices(),
    ]);
    // The first call creates the tab's one `FriendPlay` object, which does the answering.
    friendPlayOf(modeServices);
  };
  void settings.refresh();
  watch(
    () => Boolean(settings.get(INVITATIONS)?.length),
    (hasInvitations) => {
      if (hasInvitations) void start();
    },
  );
}
