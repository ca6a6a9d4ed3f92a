import { html, nothing, type TemplateResult } from 'lit';
import type { Pairing } from '../../peer/index.ts';
import { LINK_TROUBLES } from '../wording/friends.ts';
import { FAILURES, LIKELY_CAUSES } from '../wording/pairing.ts';
import './own-code.ts';
import type { PairingController } from './pairing-controller.ts';
import './their-code.ts';
import type { Reading } from './their-code.ts';

/** The step that a pairing has reached. A guest who came by link can still give a name. */
export function pairingStep(
  controller: PairingController,
  { step }: Pairing,
  nameField: TemplateResult,
): unknown {
  const closeReason =
    controller.role === 'host' ? undefined : controller.friends.session?.closeReason;
  const again = controller.begin.bind(controller, controller.role);
  if (closeReason) return advice('The game could not begin.', [LINK_TROUBLES[closeReason]], again);
  if (step.name === 'failed')
    return advice(FAILURES[step.failure].heading, FAILURES[step.failure].advice, again);

  const { stream, trouble, choices } = controller.camera;
  const onCode = ({ detail }: CustomEvent<Reading>): void => {
    controller.read(detail);
  };
  const onCamera = ({ detail }: CustomEvent<string>): void => void controller.camera.open(detail);
  return html`<div class="codes">
      ${'code' in step ? html`<bs-own-code .code=${step.code}></bs-own-code>` : nothing}
      ${
        step.name === 'inviting' || step.name === 'scanning'
          ? html`<bs-their-code
              .stream=${stream}
              .trouble=${trouble}
              .cameras=${choices}
              @code-read=${onCode}
              @camera-choose=${onCamera}
            ></bs-their-code>`
          : nothing
      }
    </div>
    ${step.name === 'answering' ? nameField : nothing}
    ${
      step.name === 'answering' && step.slow
        ? advice('Scanned, and nothing happens?', LIKELY_CAUSES, again, 'status')
        : nothing
    }`;
}

const advice = (
  heading: string,
  lines: string[],
  retry: () => void,
  role: 'alert' | 'status' = 'alert',
): TemplateResult =>
  html`<section class="card">
    <div role=${role}><h2>${heading}</h2></div>
    <ul>
      ${lines.map((line) => html`<li>${line}</li>`)}
    </ul>
    <button class=${role === 'alert' ? 'primary' : ''} @click=${retry}>Try again</button>
  </section>`;
