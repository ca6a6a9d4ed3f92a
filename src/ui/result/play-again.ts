import { deepEqual } from '../../game/canonical-json.ts';
import { otherSide } from '../../game/record.ts';
import type { Play, Services } from '../services.ts';
import { PASS_PLAYERS, PASS_SETUP, SOLO_SETUP } from '../setups.ts';

/** Leads to another game of the same kind, by the same rules. */
export async function playAgain(
  play: Play,
  { settings, games, navigation }: Services,
  level = play.level,
): Promise<void> {
  const { game, friend, shared } = play;
  const { rules, names, starter } = game.header;
  if (friend) {
    if (friend.link === 'connected' || friend.link === 'interrupted') friend.playAgain();
    else navigation.replace({ screen: 'friend' });
    return;
  }
  if (rules.torpedoes) {
    navigation.replace({ screen: 'game', id: await games.start({ rules, layout: [] }) });
    return;
  }
  const setting = shared ? PASS_SETUP : SOLO_SETUP;
  const last = await settings.get(setting);
  const draft = last && deepEqual(last.rules, rules) ? last.draft : [];
  await settings.set(setting, { rules, draft, ...(level && { level }) });
  if (shared) await settings.set(PASS_PLAYERS, { names, starter: otherSide(starter) });
  navigation.replace({ screen: shared ? 'pass' : 'computer' });
}
