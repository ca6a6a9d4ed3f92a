import { html, type TemplateResult } from 'lit';
import type { Settings } from '../services.ts';
import { CONFIRM_SHOTS, MUTED, NO_REMARKS } from '../settings.ts';
import { t } from '../text/messages.ts';
import { checkboxField } from './checkbox-field.ts';
import { playSound, setMuted } from './sound/player.ts';

/**
 * The checkboxes that are both on the settings screen and in a game's menu. `withRemarks` adds the
 * one for the computer opponent's remarks. The element that shows them needs the `fields` styles.
 */
export function gameplayCheckboxes(settings: Settings, withRemarks = true): TemplateResult {
  const setSound = (on: boolean): void => {
    setMuted(settings, !on);
    playSound(settings, 'splash');
  };
  return html`<div>
    ${checkboxField(t('settings.sound'), !settings.get(MUTED), setSound)}
    ${checkboxField(t('common.confirmShots'), settings.get(CONFIRM_SHOTS) ?? false, (on) => void settings.set(CONFIRM_SHOTS, on))}
    ${withRemarks ? checkboxField(t('settings.remarks'), !settings.get(NO_REMARKS), (on) => void settings.set(NO_REMARKS, !on)) : ''}
  </div>`;
}
