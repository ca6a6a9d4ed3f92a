import { expectAccessible } from '../e2e/support/axe.ts';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import {
  alert,
  button,
  cell,
  gameOptions,
  grid,
  heading,
  listen,
  playShots,
  resumeButtons,
  startSolo,
  status,
  typeShot,
  winningShots,
} from '../e2e/support/player.ts';

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE }))
  test.describe(device, () => {
    test.use(options);

    test('axe finds nothing on any screen, light or dark', async ({ page, site }) => {
      await page.goto(site.url);
      await expect(button(page, 'History')).toBeVisible();
      await expectAccessible(page, 'home');
      await button(page, 'How to play').click();
      await expect(page.getByText('Hide your fleet.')).toBeVisible();
      await expect(heading(page, 'Keys')).toHaveCount(options.hasTouch ? 0 : 1);
      await expectAccessible(page, 'help');
      await button(page, 'Close').click();

      await button(page, 'Play the computer').click();
      await expect(button(page, 'Ready')).toBeVisible();
      await expectAccessible(page, 'place');
      await gameOptions(page).click();
      await expect(button(page, 'Done')).toBeVisible();
      await expectAccessible(page, 'game options');
      await button(page, 'Done').click();
      await button(page, 'Clear').click();
      await button(page, 'Ready').click();
      await expect(alert(page)).toContainText('5 ships still in the tray');
      await expectAccessible(page, 'place with the tray');
      await button(page, 'Shuffle').click();
      await button(page, 'Ready').click();

      await expect(status(page)).toContainText('Your turn');
      const shots = await winningShots(page);
      await playShots(page, shots.slice(0, 7));
      await typeShot(page, 'Z9');
      await expectAccessible(page, 'battle');
      await button(page, 'Home').click();
      await expect(resumeButtons(page)).toBeVisible();
      await expectAccessible(page, 'home with a game');
      await resumeButtons(page).click();
      await playShots(page, shots.slice(7));
      await expect(page.getByRole('img')).toBeVisible();
      await expectAccessible(page, 'won');

      await button(page, 'Play Again').click();
      await button(page, 'Ready').click();
      await button(page, 'Menu').click();
      await expect(button(page, 'Resign')).toBeVisible();
      await expectAccessible(page, 'the menu');
      await button(page, 'Resign').click();
      await expect(button(page, 'Cancel')).toBeVisible();
      await expectAccessible(page, 'asking to resign');
      await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
      await expect(heading(page, 'You lost!')).toBeVisible();
      await expectAccessible(page, 'lost');

      await page.goto(`${site.url}#/game/none`);
      await expect(heading(page, 'This game is not here')).toBeVisible();
      await expectAccessible(page, 'a missing game');
    });
  });

test.describe(() => {
  test.use({ pauseMs: null });

  test('a whole turn, as a screen reader gives it', async ({ page, site }) => {
    await page.goto(site.url);
    await startSolo(page);
    await expect(cell(page, 'A1')).toBeFocused();
    await expect(grid(page, 'Enemy waters')).toHaveAccessibleDescription(
      'Arrows move. Enter fires.',
    );
    const [hit] = await winningShots(page);
    const announced = await listen(status(page));
    await cell(page, hit).press('Enter');
    await expect(status(page)).toContainText('They');
    expect(await announced()).toEqual([
      `Officer’s turn. You hit at ${hit}.`,
      expect.stringMatching(`^Your turn. You hit at ${hit}. They (hit|missed) at \\w+.$`),
    ]);
    await expect(cell(page, hit)).toBeFocused();
    await expect(page.locator('bs-battle')).toMatchAriaSnapshot(`
      - button "Home"
      - heading "Officer · Classic" [level=1]
      - button "Menu"
      - status: /Your turn/
      - alert
      - heading "Enemy waters" [level=2]
      - grid "Enemy waters":
          - row:
              - gridcell "${hit}, hit"
      - list "Their fleet":
          - listitem: Carrier 5 cells Safe
      - textbox "Target"
      - button "Fire"
      - button "Hint"
      - heading "Your waters" [level=2]
      - grid "Your waters"
      - list "Your fleet"
      - region "Log":
          - list:
              - listitem: /Turn 1 You hit ${hit} They/
    `);
  });
});
