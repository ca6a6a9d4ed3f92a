import { customElement, property } from 'lit/decorators.js';
import { validateRules } from '../../rules/validate.ts';
import { TORPEDO_DRILL, TORPEDO_HUNT } from '../../rules/rule-sets.ts';
import { Screen } from '../parts/screen.ts';
import { optionsOf } from './records.ts';

/** A torpedo game has nothing to set up, so this starts one with the last options and moves on. */
@customElement('bs-torpedo-start')
export class TorpedoStart extends Screen {
  @property({ attribute: false }) kind: 'drill' | 'hunt' = 'drill';

  protected override async firstUpdated(): Promise<void> {
    const { settings, games, navigation } = this.services;
    const usual = this.kind === 'drill' ? TORPEDO_DRILL : TORPEDO_HUNT;
    const chosen = await settings.get(optionsOf(usual));
    const id = await games.start({
      rules: chosen && !validateRules(chosen) ? chosen : usual,
      layout: [],
    });
    if (!this.left.aborted) navigation.replace({ screen: 'game', id });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bs-torpedo-start': TorpedoStart;
  }
}
