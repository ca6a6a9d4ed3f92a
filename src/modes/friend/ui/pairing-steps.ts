// What the friend screen shows at each step of a pairing.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { PairingFailure } from '../../../peer/pairing.ts';
import { t, type KeyWithoutPlaceholders } from '../../../ui/text/messages.ts';
import './code-exchange.ts';
import type { Attempt, PairingController } from './pairing-controller.ts';

const LIKELY_CAUSES: readonly KeyWithoutPlaceholders[] = [
  'pairing.advice.sameNetwork',
  'pairing.advice.mobileData',
  'pairing.advice.guestNetwork',
  'pairing.advice.vpn',
  'pairing.advice.keepOpen',
];

const ADVICE: Record<PairingFailure, readonly KeyWithoutPlaceholders[]> = {
  'no-webrtc': ['pairing.advice.webrtc'],
  'no-network': ['pairing.advice.joinNetwork', 'pairing.advice.mobileData'],
  unreachable: LIKELY_CAUSES,
  'hidden-addresses': ['pairing.advice.allowCamera', ...LIKELY_CAUSES],
  expired: ['pairing.advice.inviteAgain', ...LIKELY_CAUSES],
};

/** `nameField` is shown with the answer, so that a guest who came by link can still give a name. */
export function pairingStep(
  controller: PairingController,
  { role, pairing, chosenFriend }: Attempt,
  nameField: TemplateResult,
): TemplateResult {
  const { step } = pairing;
  const retry = controller.begin.bind(controller, role, chosenFriend);
  const { closeReason, progress } =
    (role === 'host' ? undefined : controller.play.sessions.session) ?? {};
  if (closeReason)
    return adviceCard('pairing.failed.noGame', [`connection.problem.${closeReason}`], retry);
  if (step.name === 'failed')
    return adviceCard(`pairing.failed.${step.failure}`, ADVICE[step.failure], retry);

  if (progress !== undefined)
    return html`<p class="message" role="status">${t('connection.problem.catching-up')}</p>
      <progress aria-label=${t('connection.catching-up')} value=${progress}></progress>`;
  if (step.name === 'preparing' || step.name === 'connecting')
    return html`<p class="message" role="status">${t(`pairing.step.${step.name}`)}</p>`;

  const isSlow = step.name === 'answering' && step.slow;
  return html`${keyed(pairing, html`<bs-code-exchange .controller=${controller} .pairing=${pairing} ?bothInvite=${chosenFriend !== undefined}></bs-code-exchange>`)}
  ${step.name === 'answering' && role === 'guest' ? nameField : nothing}
  ${isSlow ? adviceCard('pairing.slow', LIKELY_CAUSES, retry, 'status') : nothing}`;
}

const adviceCard = (
  heading: KeyWithoutPlaceholders,
  advice: readonly KeyWithoutPlaceholders[],
  retry: () => void,
  role: 'alert' | 'status' = 'alert',
): TemplateResult =>
  html`<section class="card">
    <div role=${role}><h2>${t(heading)}</h2></div>
    <ul>
      ${advice.map((key) => html`<li>${t(key)}</li>`)}
    </ul>
    <button class=${role === 'alert' ? 'primary' : ''} @click=${retry}>
      ${t('pairing.tryAgain')}
    </button>
  </section>`;
