import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { deepEqual } from '../../../game/canonical-json.ts';
import { otherSide } from '../../../game/record.ts';
import { withBackwardCompatibleName, ruleSetOf } from '../../../rules/rule-sets.ts';
import type { Rules } from '../../../rules/rules.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/rules/game-options.ts';
import { RulesForm } from '../../../ui/parts/rules/rules-form.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { rulesTitle } from '../../../ui/text/labels.ts';
import { t } from '../../../ui/text/messages.ts';
import type { FriendGame } from '../driver.ts';
import './link-bar.ts';

const titleOf = (rules: Rules): string => rulesTitle(ruleSetOf(rules), rules.board);

/** The score, the rules of the next game, and what has to happen before it. */
@customElement('bs-rematch-card')
export class RematchCard extends AppElement {
  @property({ attribute: false }) view!: FriendGame;

  #rulesForm!: RulesForm;

  static override styles = [
    controls,
    css`
      .card {
        padding: 0.3rem 0.75rem;
        font-size: 0.9rem;
        text-align: start;
        overflow-wrap: anywhere;
      }
      bs-game-options,
      .answers {
        margin-block: 0.3rem;
      }
      .answers {
        display: flex;
        gap: 6px;
      }
      .answers button {
        flex: 1;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    const next = this.view.nextRules.peek();
    this.#rulesForm = new RulesForm({ rules: { ...next, name: ruleSetOf(next) } }, ({ rules }) => {
      this.view.nextRules.value = withBackwardCompatibleName(rules);
    });
  }

  protected override render(): TemplateResult {
    return html`<div class="card">
      <bs-link-bar .view=${this.view}></bs-link-bar>
      <p role="status">${this.#status()}</p>
      ${this.view.hasExtras ? this.#rulesControls() : nothing}
    </div>`;
  }

  #rulesControls(): TemplateResult {
    const { view } = this;
    const proposal = view.proposedRules;
    const accept = (): void => void view.playAgain(proposal);
    // The options stay in the page, since the player may have them open when a proposal comes.
    return html`<div class="answers" ?hidden=${!proposal}>
        <button class="primary" @click=${accept}>${t('lobby.accept')}</button>
        <button @click=${view.declineRematch.bind(view)}>${t('lobby.decline')}</button>
      </div>
      <bs-game-options .form=${this.#rulesForm}></bs-game-options>`;
  }

  #status(): string {
    const { link, cameFromList, pauseMessage, rematch, rules, names, side } = this.view;
    const name = names[otherSide(side)];
    if (cameFromList && link === 'they-left') return t('friend.rematch.leftToList');
    if (
      link === 'none' ||
      link === 'absent' ||
      link === 'left' ||
      link === 'lost' ||
      link === 'they-left'
    )
      return t(`friend.rematch.${link}`);
    if (pauseMessage) return t(pauseMessage);
    const proposal = this.view.proposedRules;
    if (proposal) return t('friend.rematch.proposed', { name, rules: titleOf(proposal) });
    if (rematch.ours)
      return deepEqual(rematch.ours, rules)
        ? t('friend.rematch.waiting')
        : t('friend.rematch.waitingForAnswer', { name, rules: titleOf(rematch.ours) });
    if (rematch.theirs) return t('friend.rematch.requested', { name });
    return rematch.declined ? t('friend.rematch.declined', { name }) : '';
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-rematch-card': RematchCard;
  }
}
