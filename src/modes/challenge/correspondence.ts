import { deepEqual } from '../../game/canonical-json.ts';
import { outcomeOf, type Game } from '../../game/game.ts';
import type { Entry, Side } from '../../game/record.ts';
import { targetOf } from '../../game/shot.ts';
import { err, ok, type Result } from '../../lib/result.ts';
import type { LinkError } from '../../links/envelope.ts';
import { playScript } from '../../links/script.ts';
import { Match } from '../../match/match.ts';
import { ownSide } from '../../match/players.ts';
import { replaySave } from '../../match/restore.ts';
import { randomHex } from '../../match/secure-random.ts';
import type { Save, Summary } from '../../match/store.ts';
import { allSummaries } from '../../match/summary.ts';
import type { Layout } from '../../rules/layout.ts';
import type { Rules } from '../../rules/rules.ts';
import type { ChallengeLink } from '../../ui/routes.ts';
import { whyNotByLink } from '../challenge-rules.ts';
import { DEVICE_ID, FORMER_DEVICES, ID_BYTES, persistentId } from '../friend-settings.ts';
import { RECEIVED_CHALLENGES } from '../friend-settings.ts';
import type { ModeServices } from '../mode-services.ts';
import { isSupported } from '../supported-rules.ts';
import { CHALLENGER, HUNTER, huntIn, playHunt } from './hunt.ts';
import { CHALLENGE_ID_BYTES, parseChallengeLink, REPLY_ID_BYTES } from './links.ts';
import type { Challenge, Correspondent, GameResult, Meeting, Reply } from './links.ts';
import { gameIdOf, headerOf, saveOf, sentSaveOf } from './saves.ts';

const MAX_REMEMBERED = 200;

export type Opened =
  | { readonly kind: 'game'; readonly id: string }
  | { readonly kind: 'challenge'; readonly challenge: Challenge }
  /** The link shows a fleet that this player must not see, or is their own reply. */
  | { readonly kind: 'not-for-us'; readonly link: 'reply' | 'result'; readonly meeting: Meeting };

/** `differs`: a result that does not follow from the game as this device has it. */
export type OpenError = LinkError | 'differs';

type Outcome = Promise<Result<Opened, OpenError>>;

const game = (id: string): Result<Opened, never> => ok({ kind: 'game', id });

/** Begins challenges, and turns the links that arrive into stored games. A refused link changes nothing. */
export class Correspondence {
  readonly #services: Pick<ModeServices, 'store' | 'settings' | 'computer'>;

  constructor(services: Pick<ModeServices, 'store' | 'settings' | 'computer'>) {
    this.#services = services;
  }

  /** Resolves to the id of the save that waits for replies. */
  async challenge(name: string, rules: Rules, layout: Layout): Promise<string> {
    const [challengeId, challenger] = [randomHex(CHALLENGE_ID_BYTES), await this.#self(name)];
    return this.#create(sentSaveOf({ challengeId, rules, challenger, layout }));
  }

  /** Resolves to the id of the hunt, which is new unless another tab has begun it. */
  async accept(challenge: Challenge, name: string): Promise<string> {
    const begun = await this.#huntFor(challenge.challengeId);
    if (begun) return begun.id;
    const players = [challenge.challenger, await this.#self(name)] as const;
    const meeting = { ...challenge, replyId: randomHex(REPLY_ID_BYTES), players };
    return this.#create(saveOf(meeting, HUNTER, [challenge.layout]));
  }

  async open({ kind, code }: ChallengeLink): Outcome {
    const { value: contents, error } = parseChallengeLink(kind, code);
    if (!contents) return err(error);
    const { rules } = contents;
    if (whyNotByLink(rules) || !(await isSupported(this.#services.computer, rules)))
      return err('newer');
    if ('script' in contents) return this.#openResult(contents);
    return 'hunt' in contents ? this.#openReply(contents) : this.#openChallenge(contents);
  }

  async #openChallenge(challenge: Challenge): Outcome {
    const { challengeId, challenger } = challenge;
    const sentId = gameIdOf(challengeId);
    const begun = await this.#huntFor(challengeId);
    if (begun) return game(begun.id);
    if (await this.#has(sentId)) return game(sentId);
    if (this.#isSelf(challenger)) return game(await this.#create(sentSaveOf(challenge)));
    await this.#services.settings.update(RECEIVED_CHALLENGES, (ids = []) =>
      ids.includes(challengeId) ? ids : [...ids, challengeId].slice(-MAX_REMEMBERED),
    );
    return ok({ kind: 'challenge', challenge });
  }

  async #openReply(reply: Reply): Outcome {
    const { challengeId, players, layouts, hunt } = reply;
    const save = saveOf(reply, CHALLENGER, layouts);
    const start = replaySave(save).value;
    if (!start || !playHunt(start, layouts[0], { targets: hunt, gaveUp: false }).ok)
      return err('damaged');
    if (await this.#has(save.header.id)) return game(save.header.id);
    if (this.#isSelf(players[HUNTER]) || (await this.#isBystander(reply, CHALLENGER)))
      return ok({ kind: 'not-for-us', link: 'reply', meeting: reply });
    await this.#create({ ...save, rows: [...save.rows, ...hunt.map((hunted) => ({ hunted }))] });
    await this.#services.store.delete(gameIdOf(challengeId));
    return game(save.header.id);
  }

  async #openResult(result: GameResult): Outcome {
    const header = headerOf(result);
    const played = await playScript(header, result.script);
    if (!played.ok) return played;
    if (await this.#has(header.id)) return this.#finish(played.value.game, played.value.entries);
    const side = this.#isSelf(result.players[CHALLENGER]) ? CHALLENGER : HUNTER;
    if (await this.#isBystander(result, side))
      return ok({ kind: 'not-for-us', link: 'result', meeting: result });
    const save = saveOf(result, side, result.script.layouts);
    const rows = [...save.rows, ...played.value.entries.map((entry) => ({ entry }))];
    return game(await this.#create({ ...save, rows }));
  }

  /** Adds to a stored game the entries that lead to `finished`. The game's screen reports a damaged save. */
  async #finish(finished: Game, entries: readonly Entry[]): Outcome {
    const { id } = finished.header;
    const match = (await Match.open(this.#services.store, id)).value;
    if (!match) return game(id);
    const agrees = leadsTo(match, finished);
    if (agrees && !outcomeOf(match.game))
      await match.write(({ turnEntries }) =>
        entries.slice(turnEntries.length).map((entry) => ({ entry })),
      );
    match.close();
    return agrees ? game(id) : err('differs');
  }

  /** Whether this device received the challenge, and is not the one that played on `side`. */
  async #isBystander({ challengeId, players }: Meeting, side: Side): Promise<boolean> {
    if (this.#isSelf(players[side])) return false;
    const received = this.#services.settings.get(RECEIVED_CHALLENGES) ?? [];
    return received.includes(challengeId) || (await this.#huntFor(challengeId)) !== undefined;
  }

  async #huntFor(challengeId: string): Promise<Summary | undefined> {
    const all = await allSummaries(this.#services.store);
    return all.find(({ id, players }) => id.startsWith(challengeId) && ownSide(players) === HUNTER);
  }

  async #has(id: string): Promise<boolean> {
    const { error } = await this.#services.store.load(id);
    return error !== 'missing' && error !== 'unreachable';
  }

  #isSelf({ device }: Correspondent): boolean {
    const { settings } = this.#services;
    return [settings.get(DEVICE_ID), ...(settings.get(FORMER_DEVICES) ?? [])].includes(device);
  }

  async #self(name: string): Promise<Correspondent> {
    return { name, device: await persistentId(this.#services.settings, DEVICE_ID, ID_BYTES) };
  }

  async #create({ header, players, rows }: Save): Promise<string> {
    await Match.create(this.#services.store, header, players, rows);
    return header.id;
  }
}

/** Whether a finished game has a match's fleets and turns, and the shots of its hunt. */
function leadsTo({ game: ours, save }: Match, finished: Game): boolean {
  const { targets } = huntIn(save.rows);
  const fired = finished.shots.filter(({ side }) => side === HUNTER).map(targetOf);
  return (
    deepEqual([ours.header, ours.commitments], [finished.header, finished.commitments]) &&
    deepEqual(ours.turnEntries, finished.turnEntries.slice(0, ours.turnEntries.length)) &&
    deepEqual(targets.slice(0, fired.length), fired.slice(0, targets.length))
  );
}
