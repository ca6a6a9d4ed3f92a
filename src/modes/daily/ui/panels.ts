import { html } from 'lit';
import { playedShots } from '../../../game/game.ts';
import { dailyKindOn } from '../../../missions/daily.ts';
import type { ModePanels } from '../../../ui/game-view.ts';
import '../../../ui/parts/hunt-panel.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import type { DailyGame } from '../driver.ts';
import './daily-score.ts';
import './share-result.ts';

export function dailyPanels(view: DailyGame): ModePanels {
  const { day } = view.mode.daily;
  const { id, par } = dailyKindOn(day);
  const leave = (): void => void view.playAgain();
  return {
    replacesOwnBoard: () =>
      html`<bs-hunt-panel heading=${t(`daily.${id}`)} about=${t(`daily.${id}.about`)}
        >${rich('daily.tally', { shots: playedShots(view.game).length, par })}</bs-hunt-panel
      >`,
    resultSummary: () => html`<bs-daily-score .view=${view}></bs-daily-score>`,
    shareButton: () =>
      html`<bs-share-result
        slot="share"
        .game=${view.game}
        .day=${day}
        .hints=${view.hintsUsed}
      ></bs-share-result>`,
    resultButtons: () => html`<button @click=${leave}>${t('daily.otherDays')}</button>`,
  };
}
