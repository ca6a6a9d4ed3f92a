import { html } from 'lit';
import { outcomeOf, torpedoesLeft } from '../../../game/game.ts';
import { missionNumbered, type CampaignMission } from '../../../missions/campaign.ts';
import type { ModePanels } from '../../../ui/game-view.ts';
import '../../../ui/parts/hunt-panel.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import type { MissionGame } from '../driver.ts';
import './mission-stars.ts';
import './stars-in-reach.ts';

export function missionPanels(view: MissionGame, mission: CampaignMission): ModePanels {
  const { id, number, sweep } = mission;
  const next = missionNumbered(number + 1);
  const hasWon = (): boolean => outcomeOf(view.game)?.winner === view.side;
  const goOn = (): void => {
    view.showCampaign(next?.number);
  };
  return {
    placementNote: () => html`<p><b>${t(`mission.${id}.advice`)}</b></p>`,
    placementAreas: sweep ? [{ look: 'highlighted', cells: sweep, shadedCells: sweep }] : [],
    opponentRemark: () =>
      html`<bs-stars-in-reach .view=${view} .goals=${mission.goals}></bs-stars-in-reach>`,
    replacesOwnBoard: () =>
      html`<bs-hunt-panel heading=${t(`mission.${id}`)} about=${t(`mission.${id}.advice`)}
        >${rich('mission.shotsLeft', { count: torpedoesLeft(view.game) })}</bs-hunt-panel
      >`,
    resultSummary: () =>
      html`<bs-mission-stars .view=${view} .goals=${mission.goals}></bs-mission-stars>`,
    primaryResultButton: () =>
      hasWon()
        ? html`<button class="whole-row primary" @click=${goOn}>
            ${t(next ? 'mission.next' : 'mission.toChart')}
          </button>`
        : undefined,
    resultFooter: () =>
      hasWon() || !next ? undefined : html`<button @click=${goOn}>${t('mission.skip')}</button>`,
  };
}
