import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { otherSide } from '../../../game/record.ts';
import { secureRandom } from '../../../match/secure-random.ts';
import { hasOnlyLegalPlacements, type Draft, type Layout } from '../../../rules/layout.ts';
import { randomLayout } from '../../../rules/random-layout.ts';
import { ruleSetOf } from '../../../rules/rule-sets.ts';
import type { GameView, ModePanels } from '../../game-view.ts';
import { AppElement } from '../../parts/app-element.ts';
import { badgeOf, badgeStyles } from '../../parts/badge.ts';
import { placingScreenStyles } from '../../parts/placement/placement.styles.ts';
import '../../parts/placement/placement.ts';
import { controls } from '../../parts/styles/controls.styles.ts';
import { fields } from '../../parts/styles/fields.styles.ts';
import '../../parts/top-bar.ts';
import { setupForRules } from '../../setup.ts';
import { ruleSetLabel } from '../../text/labels.ts';
import { boardLabel } from '../../text/maps.ts';
import { rich, t } from '../../text/messages.ts';
import { perspectiveOf } from '../../text/perspective.ts';
import './game-menu.ts';

/**
 * The screen for placing ships in a game that has already been created, and whose rules can
 * therefore no longer be changed.
 */
@customElement('bs-in-game-placement')
export class InGamePlacement extends AppElement {
  @property({ attribute: false }) view!: GameView;
  /** Extra content that the game's mode, such as playing a friend, adds to this screen. */
  /** Extra content that the game's mode (such as against the computer) adds to this screen. */
  @property({ attribute: false }) panels: ModePanels = {};

  /** The layout being edited, in which some ships may still be unplaced. */
  @state() private draft: Draft = [];

  static override styles = [
    controls,
    fields,
    badgeStyles,
    placingScreenStyles,
    css`
      .card {
        padding: 0.3rem 0.75rem;
        font-size: 0.9rem;
        line-height: 1.25;
        overflow-wrap: anywhere;
      }
      .opponent {
        display: flex;
        gap: 10px;
        align-items: center;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    const { rules, draftSetting } = this.view;
    const { draft } = setupForRules(draftSetting && this.settings.get(draftSetting), rules);
    this.#setDraft(
      hasOnlyLegalPlacements(rules, draft) ? draft : randomLayout(rules, secureRandom()),
    );
  }

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { usesPlayerNames, names, side } = perspectiveOf(view);
    return html`<bs-top-bar>
        <h1 tabindex="-1">
          ${usesPlayerNames ? rich('place.titleFor', { name: names[side] }) : t('place.title')}
        </h1>
        <bs-game-menu .view=${view}></bs-game-menu>
      </bs-top-bar>
      <bs-placement
        .rules=${view.rules}
        .draft=${this.draft}
        .markedAreas=${this.panels.placementAreas ?? []}
        @draft-change=${this.#onDraft}
        @fleet-ready=${this.#onReady}
      >
        ${this.#gameCard()}
      </bs-placement>`;
  }

  #gameCard(): TemplateResult {
    const { game, rules, side, pauseMessage } = this.view;
    const enemy = otherSide(side);
    const name = perspectiveOf(this.view).names[enemy];
    const isEnemyReady = Boolean(game.commitments[enemy]);
    const values = { rules: ruleSetLabel(ruleSetOf(rules)), size: boardLabel(rules.board) };
    return html`<div class="card">
      <div class="opponent">
        ${badgeOf(this.view, enemy).picture}
        <div>
          <p aria-live="polite">
            ${rich(isEnemyReady ? 'place.opponentReady' : 'place.opponentPlacing', { name })}
          </p>
          <p class="muted">
            ${t(game.header.starter === side ? 'place.youStart' : 'place.theyStart', values)}
          </p>
        </div>
      </div>
      <p class="message" aria-live="polite">${pauseMessage && t(pauseMessage)}</p>
      ${this.panels.placementNote?.()} ${this.panels.modeStatus?.()}
    </div>`;
  }

  #setDraft(draft: Draft): void {
    this.draft = draft;
    this.#storeDraft(draft);
  }

  #storeDraft(draft: Draft): void {
    const { rules, draftSetting } = this.view;
    // `setOnPlayersBehalf` stores a value that the player did not choose, which backups leave out.
    if (draftSetting) void this.settings.setOnPlayersBehalf(draftSetting, { rules, draft });
  }

  readonly #onDraft = ({ detail: draft }: CustomEvent<Draft>): void => {
    this.#setDraft(draft);
  };

  readonly #onReady = async ({ detail: layout }: CustomEvent<Layout>): Promise<void> => {
    await this.view.place(layout);
    this.#storeDraft([]);
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-in-game-placement': InGamePlacement;
  }
}
