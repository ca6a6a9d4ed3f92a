import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MISSIONS, missionNumbered, type CampaignMission } from '../../../missions/campaign.ts';
import { MAX_STARS } from '../../../missions/mission.ts';
import {
  isUnlocked,
  nextMission,
  bestStarsInMission,
  totalStars,
  type Career,
} from '../../../review/career.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import { portrait } from '../../../ui/parts/art/portraits.ts';
import { badgeStyles } from '../../../ui/parts/badge.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { ignoreSecondTap } from '../../../ui/parts/tap-guard.ts';
import '../../../ui/parts/top-bar.ts';
import { unfinishedGamesContext, type UnfinishedGames } from '../../../ui/services.ts';
import { commaList, dotList, formatNumber } from '../../../ui/text/format.ts';
import { t } from '../../../ui/text/messages.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { isOpenedButNotPlayed } from '../../modes.ts';
import { findOrStartMission, unfinishedTries } from '../driver.ts';
import './briefing.ts';
import { campaignStyles } from './campaign.styles.ts';
import { CHART_HEIGHT, CHART_WIDTH, chartPicture, MISSION_POINTS } from './chart-picture.ts';
import { describeGoal, stars, starStyles } from './stars.ts';

/** The missions on their sea chart, and the briefing for one of them. */
@customElement('bs-campaign')
export class CampaignScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  @consume({ context: unfinishedGamesContext })
  private games!: UnfinishedGames;

  /** The number of the mission to show first. It can be played even if locked, since the coach names any. */
  @property({ attribute: false }) initialMission: number | undefined;

  @state() private chosen: CampaignMission | undefined;
  #isStarting = false;

  readonly #stored = loadingTask(
    this,
    () => [this.games.revision],
    () => Promise.all([this.games.loadCareer(), unfinishedTries(this.services.store)]),
  );

  static override styles = [controls, badgeStyles, starStyles, campaignStyles];

  protected override async firstUpdated(): Promise<void> {
    this.focusPageHeading();
    await this.#stored.taskComplete;
    await this.updateComplete;
    this.renderRoot.querySelector('[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }

  protected override render(): TemplateResult {
    const career = this.#stored.value?.[0];
    const count = career && { earned: totalStars(career), count: MISSIONS.length * MAX_STARS };
    return html`<bs-top-bar>
        <h1 tabindex="-1">${t('start.campaign')}</h1>
        <p class="muted">${count && t('mission.starsOf', count)}</p>
      </bs-top-bar>
      ${career ? this.#contents(career) : nothing}`;
  }

  #contents(career: Career): unknown {
    const shown =
      this.chosen ??
      missionNumbered(this.initialMission ?? 0) ??
      nextMission(career) ??
      MISSIONS.at(-1);
    const reached = MISSIONS.findIndex(({ number }) => !isUnlocked(career, number));
    return html`${shown && this.#briefing(career, shown)}
      <div class="chart">
        ${chartPicture(reached < 0 ? MISSIONS.length : reached)}
        <ol role="list" aria-label=${t('mission.list')}>
          ${MISSIONS.map((mission) => this.#buoy(career, mission, mission === shown))}
        </ol>
      </div>`;
  }

  #isLocked(career: Career, number: number): boolean {
    const isBegun = this.#stored.value?.[1].has(number);
    return !isUnlocked(career, number) && number !== this.initialMission && !isBegun;
  }

  #briefing(career: Career, mission: CampaignMission): TemplateResult {
    const { id, number, chapter, goals, rules } = mission;
    const unfinished = this.#stored.value?.[1].get(number);
    const isBegun = unfinished?.placed[0] && !isOpenedButNotPlayed(unfinished);
    const limit = rules.torpedoes && rules.torpedoes.count - (rules.givenRounds ?? 0);
    const start = async (): Promise<void> => {
      if (this.#isStarting) return;
      this.#isStarting = true;
      ignoreSecondTap();
      const game = await findOrStartMission(this.services.store, mission);
      if (!this.disconnectSignal.aborted) this.navigation.replace({ screen: 'game', id: game });
    };
    return html`<section class="card briefing" aria-labelledby="title">
      <div>
        <p class="caps-label">
          ${dotList([t('mission.number', { number }), t(`chapter.${chapter}`)])}
        </p>
        <h2 id="title" tabindex="-1">${t(`mission.${id}`)}</h2>
      </div>
      <bs-briefing .mission=${mission}></bs-briefing>
      <div class="goals">
        <p>
          ${stars(1)} ${limit ? t('mission.goal.shots', { count: limit }) : t('mission.goal.win')}
        </p>
        <p>${stars(2)} ${describeGoal(goals, 2)}</p>
        <p>${stars(3)} ${t('mission.goal.unaided', { goal: describeGoal(goals, 3) })}</p>
      </div>
      ${
        this.#isLocked(career, number)
          ? html`<p class="locked-note muted">
              ${t('mission.locked.about', { number: number - 1 })}
            </p>`
          : html`<button class="primary" @click=${start}>
              ${t(isBegun ? 'common.resume' : 'common.start')}
            </button>`
      }
    </section>`;
  }

  #buoy(career: Career, mission: CampaignMission, isShown: boolean): TemplateResult {
    const { id, number, level, endsChapter } = mission;
    const [x, y] = MISSION_POINTS[number - 1] ?? [0, 0];
    const count = bestStarsInMission(career, number) ?? 0;
    const isLocked = this.#isLocked(career, number);
    const name = commaList([
      t('mission.number', { number }),
      t(`mission.${id}`),
      isLocked ? t('mission.locked') : t('mission.stars', { count }),
    ]);
    const choose = (): void => {
      this.chosen = mission;
      this.focusOn('h2');
    };
    return html`<li style="left: ${(100 * x) / CHART_WIDTH}%; top: ${(100 * y) / CHART_HEIGHT}%">
      <button
        class=${isLocked ? 'locked' : count ? 'won' : ''}
        aria-label=${name}
        aria-pressed=${isShown}
        @click=${choose}
      >
        <span class="buoy">${endsChapter ? portrait(level) : formatNumber(number)}</span>
        ${count ? stars(count) : nothing}
        <span class="name">${t(`mission.${id}`)}</span>
      </button>
    </li>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-campaign': CampaignScreen;
  }
}
