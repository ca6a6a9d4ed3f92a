import * as v from 'valibot';
import { watch } from '../../lib/watch.ts';
import type { StoredSettings } from '../../storage/stored-settings.ts';
import { withMessages } from '../../ui/text/messages.ts';
import type { PlayServices } from '../games/play-services.ts';

/** The friend mode's setting, read here only to see whether it is empty. */
const INVITATIONS = { name: 'invitations', schema: v.array(v.unknown()) };

/** Loads the friend mode as soon as an invitation by link is out, so that it is answered on any screen. */
export function answerInvitations(
  settings: StoredSettings,
  loadServices: () => Promise<PlayServices>,
): void {
  const start = async (): Promise<void> => {
    const [{ friendPlayOf }, { modeServices }] = await Promise.all([
      withMessages('friendScreens', import('../../modes/friend/friend-tab.ts')),
      loadServices(),
    ]);
    friendPlayOf(modeServices);
  };
  void settings.refresh();
  watch(
    () => Boolean(settings.get(INVITATIONS)?.length),
    (isOut) => {
      if (isOut) void start();
    },
  );
}
