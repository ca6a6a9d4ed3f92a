import { consume } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Result } from '../../../lib/result.ts';
import type { Layout } from '../../../rules/layout.ts';
import type { Rules } from '../../../rules/rules.ts';
import { AppElement, loadingTask } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/friends/invitation-page.ts';
import { linkErrorPage } from '../../../ui/parts/link-error.ts';
import { ensureOwnName } from '../../../ui/parts/friends/own-name.ts';
import { screenWrapperStyles } from '../../../ui/parts/styles/wrapper.styles.ts';
import type { ChallengeLink } from '../../../ui/routes.ts';
import type { Setup } from '../../../ui/setup.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import { CHALLENGE_SETUP, whyNotByLink } from '../../challenge-rules.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { Correspondence, type Opened, type OpenError } from '../correspondence.ts';
import type { Challenge } from '../links.ts';

function whyUnsupported(rules: Rules): string | undefined {
  const why = whyNotByLink(rules);
  return why && t(`challenge.notByLink.${why}`);
}

/** Opens a challenge, a reply or a result. With no link, it places the fleet for a new challenge. */
@customElement('bs-challenge')
export class ChallengeScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  @property({ attribute: false }) link: ChallengeLink | undefined;

  readonly #opened = loadingTask(
    this,
    () => [this.link?.code],
    async () => this.link && this.#open(this.link),
  );
  /** `bs-new-game` reads its properties as it connects, so it is not rendered until it is defined. */
  readonly #newGameModule = loadingTask(
    this,
    () => [this.link],
    async ([link]) => !link && import('../../../ui/parts/placement/new-game.ts'),
  );
  #accepting = false;

  static override styles = screenWrapperStyles;

  protected override render(): unknown {
    if (!this.link && this.#newGameModule.value)
      return html`<bs-new-game
        .setting=${CHALLENGE_SETUP}
        .whyUnsupported=${whyUnsupported}
        .start=${this.#challenge}
      ></bs-new-game>`;
    const { value: opened, error } = this.#opened.value ?? {};
    if (error === 'differs')
      return html`<bs-error-page heading=${t('challenge.differs.heading')}
        >${t('challenge.differs.advice')}</bs-error-page
      >`;
    if (error) return linkErrorPage(error);
    if (opened?.kind === 'challenge') return this.#offer(opened.challenge);
    if (opened?.kind !== 'not-for-us') return nothing;
    const [{ name: challenger }, { name: hunter }] = opened.meeting.players;
    const names = { challenger, hunter };
    return html`<bs-error-page heading=${t(`challenge.notForUs.${opened.link}`, names)}>
      ${rich(`challenge.notForUs.${opened.link}.advice`, names)}
    </bs-error-page>`;
  }

  #offer(challenge: Challenge): TemplateResult {
    const { challenger, rules } = challenge;
    return html`<bs-invitation-page
      heading=${t('challenge.title.received')}
      .sender=${challenger.name}
      .rules=${rules}
      @invitation-accept=${this.#accept.bind(this, challenge)}
    >
      ${rich('challenge.howItWorks', { name: challenger.name })}
    </bs-invitation-page>`;
  }

  async #open(link: ChallengeLink): Promise<Result<Opened, OpenError>> {
    const opened = await new Correspondence(this.services).open(link);
    if (opened.value?.kind === 'game') this.#showGame(opened.value.id);
    return opened;
  }

  async #accept(challenge: Challenge): Promise<void> {
    if (this.#accepting) return;
    this.#accepting = true;
    this.#showGame(
      await new Correspondence(this.services).accept(challenge, ensureOwnName(this.settings)),
    );
  }

  #showGame(id: string): void {
    if (!this.disconnectSignal.aborted) this.navigation.replace({ screen: 'game', id });
  }

  readonly #challenge = ({ rules }: Setup, layout: Layout): Promise<string> =>
    new Correspondence(this.services).challenge(ensureOwnName(this.settings), rules, layout);
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-challenge': ChallengeScreen;
  }
}
