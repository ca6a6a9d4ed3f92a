import { secureRandom } from '../../../match/secure-random.ts';
import type { Settings } from '../../services.ts';
import { OWN_NAME } from '../../settings.ts';
import { t } from '../../text/messages.ts';

/**
 * The player's name, as friends see it. If there is none, a random default such as "Skipper Puffin"
 * is stored and returned. The message `friend.defaultName` has 5 ranks and 8 birds to choose from,
 * so two default names seldom match.
 */
export function ensureOwnName(settings: Settings): string {
  const known = settings.get(OWN_NAME);
  if (known) return known;
  const random = secureRandom();
  const name = t('friend.defaultName', {
    rank: Math.floor(5 * random()),
    bird: Math.floor(8 * random()),
  });
  void settings.setOnPlayersBehalf(OWN_NAME, name);
  return name;
}
