// The parsers, on damaged input. `npm run soak:fuzz` tries many more, and caps the heap and each one's time.
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { MAX_LINK_LENGTH } from '../../src/lib/mend-link.ts';
import { makeEnvelope, parseEnvelope } from '../../src/links/envelope.ts';
import { AsyncQueue } from '../../src/match/async-queue.ts';
import { Correspondence } from '../../src/modes/challenge/correspondence.ts';
import { parseInvitationCode } from '../../src/modes/friend/rooms/invitation-code.ts';
import { makeCode, parseCode } from '../../src/peer/code.ts';
import { makeShareCode, mayShare, parseShareCode } from '../../src/review/sharing.ts';
import { IntroductionRoom } from '../../src/room/introduction.ts';
import { encrypt, roomCipher } from '../../src/room/keys.ts';
import { RoomLink } from '../../src/room/room-link.ts';
import { ARSENAL, CLASSIC, DEEP_WATER, SALVO } from '../../src/rules/rule-sets.ts';
import { formatRoute, parseRoute } from '../../src/ui/routes.ts';
import { parseTarget } from '../../src/ui/screens/game/battle/typed-target.ts';
import { LANGUAGE_TAGS } from '../../src/ui/text/languages.ts';
import { loadLanguage } from '../../src/ui/text/loaded-messages.ts';
import { loadMessages, t } from '../../src/ui/text/messages.ts';
import { sample, sampleText } from '../samples/samples.ts';
import { prepareGlobals, World } from './friends/world.ts';
import { cases, THOROUGH } from './support/cases.ts';
import { longGameVersion1, packVersion1 } from './support/long-game.ts';
import { mutatedBytes, mutatedJson, mutatedText } from './support/mutate.ts';
import { playedGame } from './support/scripted-game.ts';

const LIMIT_MS = 1000;
const LINK_ERRORS = ['cut-short', 'damaged', 'newer', 'too-long', 'contradicted'];
const LINKS = sample(2, 'links.json');
const PAIRING_CODES = sampleText(2, 'pairing-codes.txt').trim().split('\n');

afterAll(() => loadLanguage('en', []));

/** `check` says whether its input was accepted. Some must be, or the inputs are too far from valid. */
async function fuzz(inputs, count, check) {
  let [accepted, slowest] = [0, 0];
  const timed = async (input) => {
    const start = process.hrtime.bigint();
    if (await check(input)) accepted++;
    const ms = Number(process.hrtime.bigint() - start) / 1e6;
    slowest = Math.max(slowest, ms);
    if (THOROUGH) expect(ms).toBeLessThan(LIMIT_MS);
  };
  await fc.assert(fc.asyncProperty(inputs, timed), cases(count, count / 50));
  expect(accepted).toBeGreaterThan(0);
  const { currentTestName } = expect.getState();
  if (THOROUGH)
    console.log(
      `${currentTestName}: ${accepted} of ${count} accepted, slowest ${Math.round(slowest)} ms`,
    );
}

const oneOf = (values, toArbitrary) => fc.oneof(...values.map((value) => toArbitrary(value)));
const codeIn = (link) => link.split('/').at(-1);

/** A code with a changed body, and a checksum that fits it. */
const forged = (kind, code) =>
  mutatedBytes(parseEnvelope(kind, code, (body) => body).value).map((body) =>
    makeEnvelope(kind, body),
  );

test('any text is a route, or a pairing code or refused', () => {
  const links = [...Object.values(LINKS), ...PAIRING_CODES, '#/game/1/review', '#/campaign/3'];
  const longest = fc
    .tuple(
      fc.constantFrom('', '%', '#/pair/', '#/shared/'),
      fc.stringMatching(/^[%25#/>z\n]{1,4}$/),
    )
    .map(([start, repeated]) => start.padEnd(MAX_LINK_LENGTH, repeated));
  const texts = fc.oneof({ weight: 200, arbitrary: oneOf(links, mutatedText) }, longest);
  return fuzz(texts, 50_000, (text) => {
    const route = parseRoute(text);
    expect(parseRoute(formatRoute(route)).screen).toBe(route.screen);
    const { value, error } = parseCode(text);
    if (value) expect(parseCode(makeCode(value)).value).toEqual(value);
    else expect(['not-a-code', 'incomplete', 'newer-code']).toContain(error);
    return value;
  });
});

test('a shared link is refused, or is a game that passes its audit', () => {
  const codes = [CLASSIC, SALVO, DEEP_WATER, ARSENAL].map(
    (rules) => makeShareCode({ game: playedGame(rules, 1, 'Officer').game, side: 0 }).value,
  );
  const links = fc.oneof(
    oneOf(codes, (code) => forged('shared', code)),
    mutatedJson(longGameVersion1(3)).map(packVersion1),
    mutatedText(codeIn(sampleText(1, 'shared-link.txt').trim())),
  );
  return fuzz(links, 10_000, async (code) => {
    const { value, error } = await parseShareCode(code);
    if (value) expect(mayShare(value.game)).toBe(true);
    else expect(LINK_ERRORS).toContain(error);
    return value;
  });
});

test('a link of a challenge is opened or refused, and a refused one stores nothing', async () => {
  prepareGlobals();
  const links = oneOf(['challenge', 'reply', 'result'], (kind) =>
    forged(kind, codeIn(LINKS[kind])).map((code) => ({ kind, code })),
  );
  await fuzz(links, 10_000, async (link) => {
    const [phone] = (await World.of(1)).phones;
    const { value, error } = await new Correspondence(phone.modeServices).open(link);
    if (value) return true;
    expect(LINK_ERRORS).toContain(error);
    for (const list of ['unfinished', 'finished'])
      expect(await phone.store.summaries(list)).toEqual([]);
  });
});

test('an invitation is refused, or is a key', () =>
  fuzz(forged('room', codeIn(LINKS.room)), 10_000, (code) => {
    const { value, error } = parseInvitationCode(code);
    expect(value ?? error).toMatch(/^([0-9a-f]{64}|damaged)$/);
    return value;
  }));

test.each(LANGUAGE_TAGS)('a target typed in %s is on the board, or gets a reason', async (tag) => {
  await loadLanguage(tag, []);
  await loadMessages();
  const typed = [
    'B7',
    '2,7',
    'J1-A1',
    `${t('weapon.sonar')} E5`,
    `${t('weapon.torpedo')} B ${t('typed.W')}`,
  ];
  const inputs = fc.tuple(oneOf(typed, mutatedText), fc.constantFrom(undefined, 'torpedo'));
  await fuzz(inputs, 10_000, ([text, chosen]) => {
    const { value, error } = parseTarget(ARSENAL, text, chosen);
    if (value) expect([...Array(100).keys()]).toContain(value.cell);
    else expect(error).not.toMatch(/^$|undefined|NaN/);
    return value;
  });
});

test('frames in a room open no channel, and only a whole introduction is heard', async () => {
  prepareGlobals();
  const secret = 'a'.repeat(64);
  const sealed = (text) => encrypt(roomCipher(secret), text);
  const messages = [
    { place: 1, nonce: 'b'.repeat(32) },
    { type: 'open', name: 'Ann', rules: ARSENAL },
    { type: 'accept', guest: secret },
  ];
  const frame = fc.oneof(
    oneOf(messages, mutatedJson).map(sealed),
    oneOf(messages, (message) => mutatedText(JSON.stringify(message))).map(sealed),
    oneOf(['#1', sealed('{}')], mutatedText),
  );
  await fuzz(fc.array(frame, { maxLength: 6 }), 10_000, async (frames) => {
    const heard = [];
    const endings = [];
    const dial = () => {
      const [unread, channels, ending] = [[...frames], new AsyncQueue(), new AsyncQueue()];
      endings.push(ending.take());
      channels.put({ send() {}, receive: async () => unread.shift() ?? ending.close() });
      return { alive: true, redial() {}, nextChannel: () => channels.take(), close() {} };
    };
    const link = new RoomLink(dial, { secret, place: 0 });
    const listener = {
      onPresence() {},
      onMessage: (each) => heard.push(each),
      hasCompany: () => false,
    };
    const { socket } = new IntroductionRoom(dial, secret, listener);
    await Promise.all(endings);
    expect(link.alive).toBe(false);
    for (const { rules, guest } of heard)
      expect(rules?.board.rows ?? guest?.length).toBeGreaterThan(0);
    for (const each of [link, socket]) each.close();
    return heard.length;
  });
});
