// What the friend screen shows at each step of a pairing.
import { html, nothing, type TemplateResult } from 'lit';
import type { Pairing, PairingFailure, PairingRole } from '../../../peer/pairing.ts';
import { yesNo } from '../../../ui/text/format.ts';
import { t, type PlainKey } from '../../../ui/text/messages.ts';
import './own-code.ts';
import type { PairingController } from './pairing-controller.ts';
import './their-code.ts';
import type { CodeInput } from './their-code.ts';

const LIKELY_CAUSES: readonly PlainKey[] = [
  'pairing.advice.sameNetwork',
  'pairing.advice.mobileData',
  'pairing.advice.guestNetwork',
  'pairing.advice.vpn',
  'pairing.advice.keepOpen',
];

const ADVICE: Record<PairingFailure, readonly PlainKey[]> = {
  'no-webrtc': ['pairing.advice.webrtc'],
  'no-network': ['pairing.advice.joinNetwork', 'pairing.advice.mobileData'],
  unreachable: LIKELY_CAUSES,
  'hidden-addresses': ['pairing.advice.allowCamera', ...LIKELY_CAUSES],
  expired: ['pairing.advice.inviteAgain', ...LIKELY_CAUSES],
};

/** The instruction that tells the two players what to do at this step. */
export function pairingInstruction({ step, forLobby }: Pairing, hasCamera: boolean): string {
  const camera = yesNo(hasCamera);
  switch (step.name) {
    case 'inviting':
      return t(forLobby ? 'pairing.step.hosting' : 'pairing.step.inviting', { camera });
    case 'scanning':
      return t('pairing.step.scanning', { camera });
    case 'answering':
      return t(forLobby ? 'pairing.step.answeringHost' : 'pairing.step.answering');
    case 'preparing':
    case 'connecting':
      return t(`pairing.step.${step.name}`);
    case 'failed':
      return '';
  }
}

/** `nameField` is shown with the answer, so that a guest who came by link can still give a name. */
export function pairingStep(
  controller: PairingController,
  { role, pairing: { step } }: { role: PairingRole; pairing: Pairing },
  nameField: TemplateResult,
): TemplateResult {
  const retry = controller.begin.bind(controller, role);
  const closeReason = role === 'host' ? undefined : controller.sessions.session?.closeReason;
  if (closeReason)
    return adviceCard('pairing.failed.noGame', [`link.problem.${closeReason}`], retry);
  if (step.name === 'failed')
    return adviceCard(`pairing.failed.${step.failure}`, ADVICE[step.failure], retry);

  const isSlow = step.name === 'answering' && step.slow;
  return html`<div class="codes">
      ${'code' in step ? html`<bs-own-code .code=${step.code}></bs-own-code>` : nothing}
      ${step.name === 'inviting' || step.name === 'scanning' ? theirCode(controller) : nothing}
    </div>
    ${step.name === 'answering' ? nameField : nothing}
    ${isSlow ? adviceCard('pairing.slow', LIKELY_CAUSES, retry, 'status') : nothing}`;
}

function theirCode(controller: PairingController): TemplateResult {
  const { stream, problem, devices } = controller.camera.state;
  const onCode = ({ detail }: CustomEvent<CodeInput>): void => {
    controller.read(detail);
  };
  const onCamera = ({ detail }: CustomEvent<string>): void => void controller.camera.open(detail);
  return html`<bs-their-code
    .stream=${stream}
    .problem=${problem}
    .cameras=${devices}
    @code-read=${onCode}
    @camera-choose=${onCamera}
  ></bs-their-code>`;
}

const adviceCard = (
  heading: PlainKey,
  advice: readonly PlainKey[],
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
