import { consume } from '@lit/context';
import { customElement, property } from 'lit/decorators.js';
import { TORPEDO_DRILL, TORPEDO_HUNT } from '../../../rules/rule-sets.ts';
import { validateRules } from '../../../rules/validate.ts';
import { AppElement } from '../../../ui/parts/app-element.ts';
import { modeServicesContext, type ModeServices } from '../../mode-services.ts';
import { findOrStartTorpedoGame } from '../driver.ts';
import { optionsSetting } from '../settings.ts';

/** Shows nothing: it starts a game with the options that were last chosen, and goes to it. */
@customElement('bs-torpedo')
export class TorpedoScreen extends AppElement {
  @consume({ context: modeServicesContext })
  private services!: ModeServices;

  @property() variant: 'drill' | 'hunt' = 'drill';

  protected override async firstUpdated(): Promise<void> {
    const standard = this.variant === 'drill' ? TORPEDO_DRILL : TORPEDO_HUNT;
    const chosen = this.settings.get(optionsSetting(standard));
    const rules = (chosen && validateRules(chosen).value) ?? standard;
    const id = await findOrStartTorpedoGame(this.services, rules);
    if (!this.disconnectSignal.aborted) this.navigation.replace({ screen: 'game', id });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-torpedo': TorpedoScreen;
  }
}
