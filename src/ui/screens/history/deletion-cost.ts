import { careerOf, rankOf, totalStars } from '../../../review/career.ts';
import type { GameFacts } from '../../../review/facts.ts';
import { sentences } from '../../text/format.ts';
import { t } from '../../text/messages.ts';

/**
 * Describes the campaign stars, and the rank or rank points, that the player would lose by deleting
 * the game `id`. Empty if they would lose nothing.
 */
export function describeDeletionCost(games: readonly GameFacts[], id: string): string {
  const [before, after] = [careerOf(games), careerOf(games.filter((game) => game.id !== id))];
  const starsLost = totalStars(before) - totalStars(after);
  const [rankBefore, rankAfter] = [rankOf(before), rankOf(after)];
  const pointsLost = rankBefore.points - rankAfter.points;
  return sentences(
    starsLost > 0 && t('history.losesStars', { count: starsLost }),
    rankAfter.position < rankBefore.position
      ? t('history.losesRank', { from: t(`rank.${rankBefore.id}`), to: t(`rank.${rankAfter.id}`) })
      : pointsLost > 0 && t('history.losesPoints', { count: pointsLost }),
  );
}
