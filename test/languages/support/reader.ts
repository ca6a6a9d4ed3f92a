// A page in one language, driven by that language's own labels.
import { expect } from '@playwright/test';
import * as parts from '../../../src/ui/text/en.ts';
import { untilShotShown } from '../../e2e/support/player.ts';

export const ENGLISH = Object.assign({}, ...Object.values(parts));

export const messagesOf = async (language) =>
  language === 'en'
    ? ENGLISH
    : (await import(`../../../src/ui/text/languages/${language}.ts`)).default;

const escaped = (text) => text.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s+');

export async function readerOf(page, language) {
  const messages = await messagesOf(language);
  /** Matches the start of a name. A plain placeholder stands for any text. */
  const pattern = (key) =>
    new RegExp(
      `^\\W?${escaped(messages[key].replace(/<\/?\w+>/g, '')).replace(/\{[^}]*\}/g, '.*')}`,
    );
  const exactly = (role, key) => page.getByRole(role, { name: messages[key], exact: true });
  const reader = {
    page,
    messages,
    button: (key) => exactly('button', key).last(),
    field: (key) => exactly('textbox', key),
    starting: (role, key) => page.getByRole(role, { name: pattern(key) }).first(),
    press: (key) => reader.button(key).click(),
    start: (screen) => reader.starting('button', `start.${screen}`).click(),
    ownTurn: () =>
      expect(page.locator('bs-status-line [role=status]')).toContainText(
        messages['battle.yourTurn'],
      ),
    cell: (name) =>
      page.locator(
        `.enemy-board [role=gridcell][aria-label^="${name}${messages['separator.item']}"]`,
      ),

    /** Fires by the keyboard's Enter, and waits for the answer. */
    async fire(name) {
      await reader.ownTurn();
      await reader.cell(name).press('Enter');
      await untilShotShown(page, name);
    },

    async chooseRules(name) {
      await reader.starting('button', 'rules.options').click();
      await reader.starting('radio', `ruleSet.${name}`).check();
      await reader.press('common.done');
    },

    /** The pairing code or its field, which is one tap away until the camera turns out to be missing. */
    async pairingField(key) {
      await expect(async () => {
        const more = reader.button('pairing.cannotScan').and(page.locator('[aria-expanded=false]'));
        if (await more.isVisible()) await more.click({ timeout: 1000 });
        await expect(reader.field(key)).toBeVisible({ timeout: 1000 });
      }).toPass();
      return reader.field(key);
    },

    async pasteCodeOf(other) {
      const code = await (await other.pairingField('pairing.ownCode')).inputValue();
      await (await reader.pairingField('pairing.theirCode')).fill(code);
      await reader.press('pairing.connect');
    },
  };
  return reader;
}
