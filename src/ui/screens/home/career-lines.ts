// What the home screen says of a player who has finished a game.
import { html, type TemplateResult } from 'lit';
import { kindOn } from '../../../missions/daily.ts';
import { dayOf } from '../../../missions/days.ts';
import { streaksOf } from '../../../missions/streak.ts';
import type { StartScreen } from '../../../modes/modes.ts';
import { completedDailies, nextMission, rankOf, type Career } from '../../../review/career.ts';
import { localNow } from '../../parts/local-now.ts';
import '../../parts/rank.ts';
import { dotList } from '../../text/format.ts';
import { t } from '../../text/messages.ts';

export interface CareerLines {
  readonly rank: TemplateResult;
  /** The line for a start screen's button, if the career gives it one. Reactive. */
  readonly lineFor: (screen: StartScreen) => string | undefined;
}

function dailyLine(career: Career): string {
  const now = localNow();
  const isDone = career.dailies.some(({ day }) => day === dayOf(now));
  const count = streaksOf(completedDailies(career), now).current;
  return dotList([
    isDone ? t('daily.done') : t(`daily.${kindOn(dayOf(now)).id}`),
    count > 0 && t('daily.streak.short', { count }),
  ]);
}

function campaignLine(career: Career): string {
  const next = nextMission(career);
  return t(next ? `mission.${next.id}` : 'mission.allStars');
}

const LINES: Partial<Record<StartScreen, (career: Career) => string>> = {
  daily: dailyLine,
  campaign: campaignLine,
};

export const careerLines = (career: Career): CareerLines => ({
  rank: html`<bs-rank .rank=${rankOf(career)}></bs-rank>`,
  lineFor: (screen) => LINES[screen]?.(career),
});
