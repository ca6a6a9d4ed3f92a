import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { outcomeOf } from '../../../game/game.ts';
import { ruleSetOf } from '../../../rules/rule-sets.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import '../../../ui/parts/friends/link-opener.ts';
import { linkFieldWithQrCode } from '../../../ui/parts/friends/link-to-send.ts';
import { controls } from '../../../ui/parts/styles/controls.styles.ts';
import { pageLayout, pageStyles } from '../../../ui/parts/styles/page.styles.ts';
import '../../../ui/parts/top-bar.ts';
import { linkTo } from '../../../ui/routes.ts';
import { rulesTitle } from '../../../ui/text/labels.ts';
import { rich, t } from '../../../ui/text/messages.ts';
import type { ChallengeGame } from '../driver.ts';

/** Offers a challenge or a reply to be sent, and takes the link that comes back. It shows no fleet. */
@customElement('bs-send-screen')
export class SendScreen extends AppElement {
  @property({ attribute: false }) view!: ChallengeGame;

  static override styles = [controls, pageLayout, pageStyles];

  protected override firstUpdated(): void {
    this.focusPageHeading();
  }

  protected override render(): unknown {
    const { link, game, rules, friendName: name } = this.view;
    if (!link || link.kind === 'result') return nothing;
    const count = game.shots.length;
    const headline =
      link.kind === 'challenge'
        ? t('challenge.ready', { rules: rulesTitle(ruleSetOf(rules), rules.board) })
        : t(outcomeOf(game)?.by === 'sinking' ? 'challenge.sank' : 'challenge.gaveUp', { count });
    return html`<bs-top-bar><h1 tabindex="-1">${t(`challenge.title.${link.kind}`)}</h1></bs-top-bar>
      <section class="card">
        <h2>${headline}</h2>
        <p>
          ${link.kind === 'challenge' ? t('challenge.send.challenge') : rich('challenge.send.reply', { name })}
        </p>
        ${linkFieldWithQrCode(t(`challenge.link.${link.kind}`), linkTo({ screen: 'challenge', link }))}
      </section>
      <section class="card">
        <p class="small">${t(`challenge.next.${link.kind}`)}</p>
        <bs-link-opener></bs-link-opener>
      </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-send-screen': SendScreen;
  }
}
