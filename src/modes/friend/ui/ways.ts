// The ways to a friend, sorted by what the player knows: where the friend is, and when they can play.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../ui/text/messages.ts';

/** Two phones, a globe and a sealed letter. */
const PICTURES = {
  here: 'M2.5 5h7v14h-7zM14.5 5h7v14h-7zM6 16h.1M18 16h.1',
  far: 'M12 2.5a9.5 9.5 0 1 0 .01 0M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19',
  later: 'M3 5.5h18v13H3zM3 6l9 7.5L21 6',
};

export interface WayActions {
  readonly invite: () => void;
  readonly join: () => void;
  /** A copy of the game with no server has no such way. */
  readonly inviteByLink: (() => void) | undefined;
  readonly sendChallenge: () => void;
}

const way = (name: keyof typeof PICTURES, buttons: TemplateResult): TemplateResult =>
  html`<div class="way" role="group" aria-labelledby=${name}>
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PICTURES[name]} /></svg>
    <div class="way-text">
      <h2 id=${name}>${t(`friend.way.${name}`)}</h2>
      <p class="muted">${t(`friend.way.${name}.about`)}</p>
    </div>
    <div class="way-buttons">${buttons}</div>
  </div>`;

export function ways({ invite, join, inviteByLink, sendChallenge }: WayActions): TemplateResult {
  const button = (label: string, press: () => void): TemplateResult =>
    html`<button @click=${press}>${label}</button>`;
  return html`<div class="ways card">
    ${way('here', html`${button(t('friend.invite'), invite)} ${button(t('friend.join'), join)}`)}
    ${inviteByLink ? way('far', button(t('friend.inviteByLink'), inviteByLink)) : nothing}
    ${way('later', button(t('friend.sendChallenge'), sendChallenge))}
  </div>`;
}
