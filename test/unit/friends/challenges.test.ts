// Challenges by link, through the app's real services on phones of their own.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { attackerViewOf, nextActionOf, outcomeOf } from '../../../src/game/game.ts';
import { legalWeaponUses } from '../../../src/game/weapon-uses.ts';
import { Match } from '../../../src/match/match.ts';
import { whyNotByLink } from '../../../src/modes/challenge-rules.ts';
import { Correspondence } from '../../../src/modes/challenge/correspondence.ts';
import { openChallenge } from '../../../src/modes/challenge/driver.ts';
import {
  makeReplyCode,
  makeResultCode,
  parseChallengeLink,
} from '../../../src/modes/challenge/links.ts';
import { cellCount } from '../../../src/rules/board.ts';
import { shipCells } from '../../../src/rules/layout.ts';
import { randomLayout } from '../../../src/rules/random-layout.ts';
import { seededRandom } from '../../../src/rules/random.ts';
import { CLASSIC, CUSTOM, QUICK, RULE_SETS } from '../../../src/rules/rule-sets.ts';
import { shipOfLength } from '../../../src/rules/ships.ts';
import { cases } from '../support/cases.ts';
import { damagedForms } from '../support/damage.ts';
import { ScriptedGame } from '../support/scripted-game.ts';
import { idle } from './phone.ts';
import { prepareGlobals, World } from './world.ts';

const STREAK = {
  ...CUSTOM,
  board: { rows: 4, cols: 7 },
  fleet: [3, 1].map(shipOfLength),
  firing: 'streak',
};
const QUALIFYING = [...RULE_SETS.filter((rules) => !whyNotByLink(rules)), STREAK];

const post = (phone) => new Correspondence(phone.modeServices);
const viewOf = async (phone, id) =>
  openChallenge(
    (await Match.open(phone.store, id)).value,
    { kind: 'challenge' },
    phone.modeServices,
  );

/** The first untried cell of `order`, or a weapon whenever there is a charge. */
function nextIn(order, game, side) {
  const cell = order.find((cell) => game.waters[1 - side].marks[cell] === 'unknown');
  const uses = legalWeaponUses(attackerViewOf(game, side));
  return uses[(7 * cell) % uses.length] ?? cell;
}

/** Each fires in the order given. Ben gives up after `patience` shots. */
async function playByLinks(
  rules,
  layouts,
  orders,
  { patience = Infinity, names = ['Ann', 'Ben'] } = {},
) {
  const { phones } = await World.of(3);
  const [ann, ben] = phones;
  const challenge = (await viewOf(ann, await post(ann).challenge(names[0], rules, layouts[0])))
    .link;
  const received = (await post(ben).open(challenge)).value.challenge;
  const hunt = await viewOf(ben, await post(ben).accept(received, names[1]));
  await hunt.place(layouts[1]);
  while (hunt.stage === 'hunting')
    await (hunt.game.shots.length < patience
      ? hunt.fire([nextIn(orders[1], hunt.game, 1)])
      : hunt.resign());
  const reply = hunt.link;

  const battle = await viewOf(ann, (await post(ann).open(reply)).value.id);
  while (!battle.link) {
    if (nextActionOf(battle.game, 0) === 'fire')
      await battle.fire([nextIn(orders[0], battle.game, 0)], 'hold');
    vi.advanceTimersByTime(2000);
    await idle();
  }
  return { phones, battle, links: { challenge, reply, result: battle.link } };
}

function playLive(rules, layouts, orders, patience) {
  const live = new ScriptedGame({ rules, layouts, starter: 1 });
  while (!outcomeOf(live.game)) {
    const { shooter, shots, turnEntries } = live.game;
    if (shooter === 1 && shots.filter(({ side }) => side === 1).length === patience)
      live.add(live.ending(1, turnEntries.length));
    else live.shoot(nextIn(orders[shooter], live.game, shooter));
  }
  return live.game;
}

function randomGame(rules, seed) {
  const random = seededRandom([seed]);
  const shuffled = () =>
    [...Array(cellCount(rules.board)).keys()]
      .map((cell) => [random(), cell])
      .sort(([a], [b]) => a - b)
      .map(([, cell]) => cell);
  return [
    rules,
    [randomLayout(rules, random), randomLayout(rules, random)],
    [shuffled(), shuffled()],
  ];
}

test('the rule sets that qualify, and why the others do not', () => {
  expect(RULE_SETS.map((rules) => `${rules.name}: ${whyNotByLink(rules) ?? 'yes'}`)).toEqual([
    'Classic: yes',
    'Quick: yes',
    'Salvo: salvo',
    'Sea Battle: yes',
    'Deep Water: moves',
    'Arsenal: yes',
    'Custom: yes',
  ]);
});

test.each(QUALIFYING)(
  '$name, $firing: a game by link is the same shots played live, on both phones',
  async (rules) => {
    prepareGlobals();
    const anyPatience = fc.oneof(fc.constant(Infinity), fc.nat(cellCount(rules.board)));
    const property = fc.asyncProperty(fc.nat(), anyPatience, async (seed, patience) => {
      const game = randomGame(rules, seed);
      const { phones, battle, links } = await playByLinks(...game, { patience });
      const live = playLive(...game, patience);
      expect([outcomeOf(battle.game), battle.game.shots]).toEqual([outcomeOf(live), live.shots]);
      for (const phone of phones.slice(1)) {
        const { id } = (await post(phone).open(links.result)).value;
        const { game: copy, side } = await viewOf(phone, id);
        expect([copy, side]).toEqual([battle.game, 1]);
      }
    });
    await fc.assert(property, cases(40, 3));
  },
);

test('the longest Classic game keeps within the lengths, and a reply has one length however it went', async () => {
  prepareGlobals();
  const [, layouts, orders] = randomGame(CLASSIC, 1);
  const shipsLast = orders.map((order, side) => {
    const ships = layouts[1 - side].flatMap((placement, ship) =>
      shipCells(CLASSIC, ship, placement),
    );
    return [...order.filter((cell) => !ships.includes(cell)), ...ships];
  });
  const names = ['Éééééééééééé', 'Żżżżżżżżżżżż'];
  const { battle, links } = await playByLinks(CLASSIC, layouts, shipsLast, { names });
  const [challenge, reply, result] = Object.values(links).map(
    ({ kind, code }) => `/${kind}/${code}`.length,
  );
  expect(battle.game.shots).toHaveLength(199);
  expect(
    [challenge <= 200, reply <= 300, result <= 400],
    String([challenge, reply, result]),
  ).toEqual([true, true, true]);
  const shortest = await playByLinks(CLASSIC, layouts, orders, { patience: 0 });
  expect(shortest.links.reply.code).toHaveLength(links.reply.code.length);
});

test('a link with any character changed, or cut anywhere, is refused as damaged or holds the same', async () => {
  prepareGlobals();
  const { links } = await playByLinks(...randomGame(QUICK, 2));
  for (const { kind, code } of Object.values(links))
    for (const damaged of damagedForms(code)) {
      const parsed = parseChallengeLink(kind, damaged);
      if (parsed.ok) expect(parsed).toEqual(parseChallengeLink(kind, code));
      else expect(['damaged', 'cut-short']).toContain(parsed.error);
    }
});

test('a made-up result or reply is refused, and changes nothing', async () => {
  prepareGlobals();
  const [, layouts, orders] = randomGame(QUICK, 3);
  const { phones, links } = await playByLinks(QUICK, layouts, orders);
  const [, ben, cy] = phones;
  const other = await playByLinks(QUICK, layouts, [orders[0], orders[1].toReversed()]);
  const result = parseChallengeLink('result', links.result.code).value;
  const { script } = parseChallengeLink('result', other.links.result.code).value;
  const forged = { kind: 'result', code: makeResultCode({ ...result, script }) };
  expect((await post(ben).open(forged)).error).toBe('differs');
  expect(await ben.store.summaries('finished')).toEqual([]);

  const reply = parseChallengeLink('reply', links.reply.code).value;
  const overlapping = [layouts[0], layouts[1].with(0, layouts[1][1])];
  const code = makeReplyCode({ ...reply, layouts: overlapping });
  expect((await post(cy).open({ kind: 'reply', code })).error).toBe('damaged');
  expect(await cy.store.summaries('unfinished')).toEqual([]);
});
