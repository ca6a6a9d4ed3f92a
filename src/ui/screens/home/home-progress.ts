// The player's progress, as the home screen shows it once they have finished a game: their rank,
// the state of today's daily puzzle, and their next campaign mission.
import { html, type TemplateResult } from 'lit';
import { dailyKindOn } from '../../../missions/daily.ts';
import { dayOf } from '../../../missions/days.ts';
import { streaksOf } from '../../../missions/streak.ts';
import type { StartScreen } from '../../../modes/modes.ts';
import { completedDailies, nextMission, rankOf, type Career } from '../../../review/career.ts';
import { localNow } from '../../parts/local-now.ts';
import '../../parts/rank.ts';
import { dotList } from '../../text/format.ts';
import { t } from '../../text/messages.ts';

export interface HomeProgress {
  readonly rank: TemplateResult;
  /**
   * The subtitle for a mode's button. Only the daily puzzle and the campaign have one. Reactive.
   */
  readonly subtitleFor: (screen: StartScreen) => string | undefined;
}

function dailySubtitle(career: Career): string {
  const now = localNow();
  const isDone = career.dailies.some(({ day }) => day === dayOf(now));
  const streakDays = streaksOf(completedDailies(career), now).current;
  return dotList([
    isDone ? t('daily.done') : t(`daily.${dailyKindOn(dayOf(now)).id}`),
    streakDays > 0 && t('daily.streak.short', { count: streakDays }),
  ]);
}

function campaignSubtitle(career: Career): string {
  const next = nextMission(career);
  return t(next ? `mission.${next.id}` : 'mission.allStars');
}

const SUBTITLES: Partial<Record<StartScreen, (career: Career) => string>> = {
  daily: dailySubtitle,
  campaign: campaignSubtitle,
};

export const homeProgress = (career: Career): HomeProgress => ({
  rank: html`<bs-rank .rank=${rankOf(career)}></bs-rank>`,
  subtitleFor: (screen) => SUBTITLES[screen]?.(career),
});
