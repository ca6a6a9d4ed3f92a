// Every screen in every language, on a small phone. SCREENSHOTS names a folder in which to save each.
import { readdirSync } from 'node:fs';
import { expect, PHONE, test } from '../e2e/support/fixtures.ts';
import { storedFleet } from '../e2e/support/outside.ts';
import { losingShots, winningShots } from '../e2e/support/player.ts';
import { runServer } from '../e2e/support/server.mjs';
import { inspectorOf } from './support/inspect.ts';
import { readerOf } from './support/reader.ts';

const LANGUAGES = ['en', ...readdirSync('src/ui/text/languages').map((file) => file.split('.')[0])];

/** The screens that scroll in English. No other may scroll in any language. */
const SCROLLING = [
  'custom-options',
  'typing',
  'result',
  'review',
  'daily',
  'daily-result',
  'campaign',
  'mission-result',
  'home-with-a-rank',
  'history',
  'settings',
  'challenge-link',
  'friend-result',
  'server-list',
  'challenged',
];

const VIEWPORT = { width: 360, height: 640 };

async function againstTheComputer(player, look) {
  const { page, press } = player;
  await look('home', player.button('history.title'));
  await press('help.title');
  await look('help', page.locator('bs-help'));
  await press('common.close');
  await player.start('computer');
  await look('place', player.button('place.ready'));
  await player.starting('button', 'rules.options').click();
  await look('options', player.button('common.done'));
  await player.starting('radio', 'ruleSet.Custom').check();
  await look('custom-options', player.button('editor.add'));
  await player.starting('radio', 'ruleSet.Classic').check();
  await press('common.done');
  await press('place.clear');
  await press('place.ready');
  await look('tray', page.locator('[role=alert] > *').first());
  await press('place.shuffle');
  await press('place.ready');

  await player.ownTurn();
  await look('battle');
  const ships = await storedFleet(page, 1);
  const [far] = await losingShots(page, ships.flat().concat(ships[4].map((name) => `${name[0]}1`)));
  for (const [name, target] of [
    ['hit', ships[4][0]],
    ['miss', far],
    ['sunk', ships[4][1]],
  ]) {
    await player.fire(target);
    await player.ownTurn();
    await look(name);
  }
  await press('battle.hint');
  await look('hint', page.locator('[data-chance]').first());
  await player.cell(far).press('Enter');
  await look('refusal', page.locator('[role=alert] > *').first());
  await press('battle.typeTarget');
  await look('typing', page.locator('#target'));
  await press('battle.typeTarget');
  await press('battle.log');
  await look('log', page.locator('bs-shot-log'));
  await press('common.close');
  await press('game.menu');
  await look('menu', player.button('common.resign'));
  await press('common.resign');
  await look('resign', player.button('common.cancel'));
  await press('common.cancel');
  await press('common.home');
  await look('home-with-a-game', page.locator('.featured-game'));
  await page.locator('.featured-game .game').click();
  for (const name of ships.slice(0, 4).flat()) await player.fire(name);
  await page.keyboard.press('Shift');
  await look('result', player.button('result.review'));
  await press('common.share');
  await look('share', player.field('share.link'));
  await press('common.close');
  await press('result.review');
  await page.getByRole('slider').fill('3');
  await look('review', page.locator('.worst-shots'));
  await press('retry.open');
  await page.locator('bs-retry [data-mark=unknown]').last().click();
  await look('retry', page.locator('bs-retry [data-chance]').first());
}

async function otherRules(player, look, visit) {
  const { page, press } = player;
  for (const rules of ['Salvo', 'Deep Water', 'Arsenal']) {
    await visit('computer');
    await player.chooseRules(rules);
    await look(`place-${rules}`);
    await press('place.ready');
    await player.ownTurn();
    await look(
      rules,
      page.locator(rules === 'Arsenal' ? 'bs-weapon-picker input' : '.enemy-board').first(),
    );
  }
  await visit('drill');
  await player.fire('A1');
  await look('drill');
  await press('torpedo.options');
  await look('drill-options', player.button('torpedo.options.start'));
  await visit('pass');
  await look('pass', page.locator('bs-pass input').first());
  for (const step of ['hand-over', 'hand-back']) {
    await player.starting('button', 'pass.continue').click();
    await press('place.ready');
    await look(step, player.starting('heading', 'pass.handOver'));
  }
  await player.starting('button', 'pass.continue').click();
  await look('pass-battle', player.button('pass.peek'));
  await visit('game/none');
  await look('missing-game', page.locator('bs-error-page'));
}

async function dailyAndCampaign(player, look, visit) {
  const { page, press } = player;
  await visit('daily');
  await look('daily', player.button('common.start'));
  await press('common.start');
  await player.ownTurn();
  await look('daily-battle');
  for (const name of await winningShots(page)) await player.fire(name);
  await page.keyboard.press('Shift');
  await look('daily-result', player.button('daily.otherDays'));
  await press('common.share');
  await look('daily-share', player.field('daily.share.result'));
  await visit('campaign/4');
  await look('campaign', player.button('common.start'));
  await press('common.start');
  await look('mission-place', player.button('place.ready'));
  await press('place.ready');
  await player.ownTurn();
  await look('mission-battle');
  for (const name of await winningShots(page)) await player.fire(name);
  await page.keyboard.press('Shift');
  await look('mission-result', player.button('mission.next'));
  await visit('campaign/15');
  await press('common.start');
  await look('mission-hunt', page.locator('bs-weapon-picker input').first());
  await visit('');
  await look('home-with-a-rank', page.locator('bs-rank'));
  await visit('history');
  await look('history', page.locator('bs-coach-card p').first());
  await visit('settings');
  await look('settings', player.button('backup.export'));
  await press('notes.open');
  await look('notes', player.button('notes.erase'));
}

async function withFriends(player, friend, look, visit) {
  const { page, press } = player;
  await visit('friend');
  await look('friend', player.button('friend.invite'));
  await press('friend.sendChallenge');
  await press('place.ready');
  await look('challenge-link', player.field('challenge.link.challenge'));
  const link = await player.field('challenge.link.challenge').inputValue();
  await friend.page.goto(link);
  await look('challenge', friend.button('lobby.accept'), friend);

  await visit('friend');
  await friend.page.goto(page.url());
  await press('friend.invite');
  await friend.press('friend.join');
  await friend.pasteCodeOf(player);
  await look('invite', await player.pairingField('pairing.ownCode'));
  await look('answer', await friend.pairingField('pairing.ownCode'), friend);
  await player.pasteCodeOf(friend);
  await look('friend-place', player.button('place.ready'));
  for (const each of [player, friend]) await each.press('place.ready');
  await player.ownTurn();
  await look('friend-battle');
  await press('game.menu');
  await press('common.resign');
  await page.locator('dialog[open] .primary').click();
  await look('friend-result', page.getByText(player.messages['audit.verified']));
  await friend.page.goto('about:blank');
  await friend.page.goto(`${page.url().split('#')[0]}#/friend`);
  await look('friends', friend.page.locator('bs-friend-list li').first(), friend);
  await friend.press('friend.host');
  await look('hosted-list', friend.page.locator('bs-player-list'), friend);
}

async function throughAServer(player, friend, look, { url }) {
  for (const { page } of [player, friend]) await page.goto(`${url}#/friend`);
  const challenge = player.starting('button', 'lobby.challenge.label');
  await look('server-list', challenge);
  await challenge.click();
  await look('challenged', friend.button('lobby.accept'), friend);
  await friend.press('lobby.decline');
  await player.press('friend.inviteByLink');
  await look('room-link', player.field('room.link'));
  await friend.page.goto(await player.field('room.link').inputValue());
  await look('room-invitation', friend.page.getByText(friend.messages['room.guest.open']), friend);
}

for (const language of LANGUAGES)
  test.describe(language, () => {
    test.use({ ...PHONE, viewport: VIEWPORT, locale: language });

    test('every screen is translated, fits and is accessible', async ({
      page,
      site,
      openDevice,
    }) => {
      await page.clock.setSystemTime('2027-01-05T12:00Z');
      const player = await readerOf(page, language);
      const friend = await readerOf(await openDevice(), language);
      await friend.page.setViewportSize(VIEWPORT);
      const inspectors = new Map([player, friend].map((each) => [each, inspectorOf(each)]));
      const problems = [];
      let count = 0;

      const look = async (name, shown, who = player) => {
        await shown?.waitFor({ state: 'attached' });
        const { faults, down } = await inspectors.get(who)();
        if (down > 0 && !SCROLLING.includes(name)) faults.push(`scrolls by ${down} px`);
        if (down <= 0 && SCROLLING.includes(name) && language === 'en')
          faults.push('does not scroll');
        problems.push(...faults.map((fault) => `${name}: ${fault}`));
        const file = `${language}/${String(++count).padStart(2, '0')}-${name}.png`;
        if (process.env.SCREENSHOTS)
          await who.page.screenshot({ path: `${process.env.SCREENSHOTS}/${file}` });
      };
      const visit = (route) => page.goto(`${site.url}#/${route}`);

      await visit('');
      await againstTheComputer(player, look);
      await otherRules(player, look, visit);
      await dailyAndCampaign(player, look, visit);
      await withFriends(player, friend, look, visit);
      const server = await runServer(['--port', '0']);
      await throughAServer(player, friend, look, server).finally(server.stop);
      expect(problems).toEqual([]);
    });
  });
