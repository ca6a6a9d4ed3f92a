// A Daily's result in words.
import { outcomeOf, playedShots, type Game } from '../../../game/game.ts';
import { dailyKindOn } from '../../../missions/daily.ts';
import { isoDateOf, type Day } from '../../../missions/days.ts';
import type { DailyResult } from '../../../review/career.ts';
import { linkTo } from '../../../ui/routes.ts';
import { dotList, yesNo } from '../../../ui/text/format.ts';
import { t } from '../../../ui/text/messages.ts';

/** Such as `21 shots, 2 under par 23`. */
export function describeScore({
  day,
  shots,
  completed,
}: Pick<DailyResult, 'day' | 'shots' | 'completed'>): string {
  const { par } = dailyKindOn(day);
  const against = shots < par ? 'under' : shots > par ? 'over' : 'level';
  const by = Math.abs(shots - par);
  return t('daily.score', { completed: yesNo(completed), shots, par, against, by });
}

export const scoreOf = (game: Game, day: Day): string =>
  describeScore({ day, shots: playedShots(game).length, completed: outcomeOf(game)?.winner === 0 });

/** The text to share. Its squares are in the order of the shots, and so name no cell. */
export function resultText(game: Game, day: Day, hints: number, accuracy?: number): string {
  const lines = [
    t('daily.share.title', { date: isoDateOf(day), kind: t(`daily.${dailyKindOn(day).id}`) }),
    scoreOf(game, day),
    dotList([
      accuracy !== undefined && t('daily.share.accuracy', { accuracy }),
      hints > 0 && t('history.hints', { count: hints }),
    ]),
    playedShots(game)
      .map(({ hit }) => (hit ? '🟥' : '🟦'))
      .join(''),
    linkTo({ screen: 'daily' }),
  ];
  return lines.filter(Boolean).join('\n');
}
