import { careerOf, rankOf, totalStars } from '../../../review/career.ts';
import type { GameFacts } from '../../../review/facts.ts';
import { sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';

/** What deleting one of the games would take from the player's stars and rank. Empty if nothing. */
export function describeDeletionCost(games: readonly GameFacts[], id: string): string {
  const [before, after] = [careerOf(games), careerOf(games.filter((game) => game.id !== id))];
  const stars = totalStars(before) - totalStars(after);
  const [rank, lower] = [rankOf(before), rankOf(after)];
  const points = rank.points - lower.points;
  return sentences(
    stars > 0 && t('history.losesStars', { count: stars }),
    lower.grade < rank.grade
      ? t('history.losesRank', { from: t(`rank.${rank.id}`), to: t(`rank.${lower.id}`) })
      : points > 0 && t('history.losesPoints', { count: points }),
  );
}
