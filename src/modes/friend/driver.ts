import { signal } from '@preact/signals-core';
import { audit, type Verdict } from '../../fleet/audit.ts';
import { deepEqual } from '../../game/canonical-json.ts';
import { outcomeOf } from '../../game/game.ts';
import { otherSide, type Pair } from '../../game/record.ts';
import { watch } from '../../lib/watch.ts';
import type { Score } from '../../match/players.ts';
import type { CloseReason } from '../../match/remote/message-stream.ts';
import type { OpenMatch } from '../../match/remote/open-games.ts';
import type { Reactions } from '../../match/remote/reactions.ts';
import type { RematchRequests } from '../../match/remote/rematch.ts';
import type { Session } from '../../match/remote/session.ts';
import { isShared, type GameStatus } from '../../match/remote/shared-games.ts';
import type { GameFacts } from '../../review/facts.ts';
import type { Rules } from '../../rules/rules.ts';
import type { KeyWithoutPlaceholders } from '../../ui/text/messages.ts';
import { GameDriver } from '../driver.ts';
import type { ModeServices } from '../mode-services.ts';
import { isWithFriend, type ModeOf } from '../modes.ts';
import { FriendStore } from '../friend-store.ts';
import type { FriendPlay } from './friend-play.ts';
import { scoreOf } from './friends.ts';
import { FRIEND_DRAFT } from '../friend-settings.ts';

/** The states in which the link is expected to recover by itself. */
const WAITING = ['interrupted', 'catching-up', 'away', 'elsewhere'] as const;

/** Why a game cannot go on with the friend's device as it is. */
export type DeadEnd = Exclude<GameStatus, 'under-way' | 'over'>;

export type LinkState =
  'connected' | (typeof WAITING)[number] | 'none' | 'absent' | CloseReason | DeadEnd;

export const isWaiting = (link: LinkState): boolean => WAITING.some((state) => state === link);

const isDeadEnd = (status: GameStatus | undefined): status is DeadEnd =>
  status !== undefined && !isShared(status);

/** A game against another device. Sessions create these games. All getters are reactive. */
export class FriendGame extends GameDriver<'friend'> {
  readonly draftSetting = FRIEND_DRAFT;
  /** Whether the game came from a list of players, or both players are on one. */
  readonly cameFromList: boolean;
  /** The rules that Play Again asks for. */
  readonly nextRules = signal(this.rules);

  readonly #play: FriendPlay;
  readonly #friendStore: FriendStore;
  /** The session that plays this game. Without one, the game can only be looked at or resigned. */
  readonly #session: Session | undefined;
  readonly #otherResults = signal<readonly GameFacts[]>();
  readonly #copiesDeleted = signal(false);

  constructor(open: OpenMatch, mode: ModeOf<'friend'>, services: ModeServices, play: FriendPlay) {
    super(open.match, mode, services, [open.seat]);
    this.#play = play;
    this.#friendStore = new FriendStore(services.settings);
    this.#session = play.sessions.sessionOf(this.id);
    const { listIds = [] } = this.#friendStore.entryOf(mode.device);
    this.cameFromList =
      listIds.some((id) => play.hosted.client?.state.members.has(id)) ||
      play.server.hasRelayed(this.id) ||
      (this.#session !== undefined && play.hosted.role !== 'off');
    watch(
      () => this.#session?.gamesDecided,
      () => void this.#loadOtherResults(),
      this.closing.signal,
    );
  }

  override get names(): Pair<string> {
    return this.#friendStore.namesIn(super.names, this.match.players);
  }

  get link(): LinkState {
    const session = this.#session;
    if (session?.connected && session.current?.match === this.match) return 'connected';
    if (this.#deadEnd) return this.#deadEnd;
    if (!session) return 'none';
    if (session.closeReason) return session.closeReason;
    if (session.progress !== undefined) return 'catching-up';
    if (this.#play.sessions.room?.isAlone) return 'absent';
    return this.#play.server.missingOpponent ?? 'interrupted';
  }

  /** From 0 to 1, while catching up. */
  get progress(): number | undefined {
    return this.#session?.progress;
  }

  override get pauseMessage(): KeyWithoutPlaceholders | undefined {
    const { link } = this;
    return link === 'connected' ? undefined : `connection.problem.${link}`;
  }

  /** Whether a reload would lose the fleet, and with it the game. */
  get cannotBeStored(): boolean {
    return this.services.store.failing;
  }

  /** Whether the friend is connected, and their version has reactions and rematches on other rules. */
  get hasExtras(): boolean {
    return this.link === 'connected' && this.#session?.version !== 1;
  }

  get reactions(): Reactions | undefined {
    return this.hasExtras ? this.#session?.reactions : undefined;
  }

  override get awaitingRematch(): boolean {
    return this.link === 'connected' && deepEqual(this.rematch.ours, this.nextRules.value);
  }

  override get proposedRules(): Rules | undefined {
    const { theirs } = this.rematch;
    return deepEqual(theirs, this.nextRules.value) ? undefined : theirs;
  }

  get rematch(): RematchRequests {
    return this.#session?.rematch ?? { ours: undefined, theirs: undefined, declined: false };
  }

  /** The score over all games with this friend, once the history has been read. */
  get score(): Score | undefined {
    const others = this.#otherResults.value;
    return others && scoreOf(outcomeOf(this.game) ? [...others, this.facts] : others);
  }

  /** The audit of the friend's side. */
  get verdict(): Verdict {
    return audit(this.game, otherSide(this.side));
  }

  /** Unfinished games with this friend that turned out, as they connected, to be unable to go on. */
  get deadEnds(): readonly { readonly id: string; readonly why: DeadEnd }[] {
    if (this.#copiesDeleted.value) return [];
    const finished = this.#otherResults.value;
    return [...(this.#session?.statuses ?? [])].flatMap(([id, why]) =>
      isDeadEnd(why) && id !== this.id && finished?.every((game) => game.id !== id)
        ? { id, why }
        : [],
    );
  }

  /** Whether the friend's resignation of another game arrived as they connected. */
  get wonAnotherByResignation(): boolean {
    const statuses = this.#session?.statuses;
    return (this.#otherResults.value ?? []).some(
      ({ id, result, playedOut }) => statuses?.get(id) === 'over' && result === 'won' && !playedOut,
    );
  }

  /** Deletes this device's copies of the games in `deadEnds`. */
  async deleteDeadEnds(): Promise<void> {
    for (const { id } of this.deadEnds) await this.services.games.delete(id);
    this.#copiesDeleted.value = true;
  }

  backToList(): void {
    this.services.navigation.replace({ screen: 'friend' });
  }

  /** Leads to the list that the game came from, or else straight to pairing with this friend. */
  reconnect(): void {
    if (this.cameFromList) this.backToList();
    else this.services.navigation.replace({ screen: 'friend', game: this.id });
  }

  override keepOpenUntil(until: AbortSignal): void {
    if (!until.aborted) this.#play.keepOpenUntil(this.id, until);
    super.keepOpenUntil(until);
  }

  playAgain(rules: Rules = this.nextRules.value): Promise<void> {
    this.nextRules.value = rules;
    if (this.link === 'connected' || isWaiting(this.link))
      this.#session?.requestRematch(this.#session.version === 1 ? this.rules : rules);
    else this.reconnect();
    return Promise.resolve();
  }

  declineRematch(): void {
    this.#session?.declineRematch();
  }

  /** A session's match stays open, and goes on answering shots. */
  override close(): void {
    if (this.#play.sessions.session?.openMatch(this.id)?.match === this.match) this.closing.abort();
    else super.close();
  }

  get #deadEnd(): DeadEnd | undefined {
    if (outcomeOf(this.game)) return undefined;
    if (this.#friendStore.isDeletedByFriend(this.id)) return 'deleted';
    const status = this.#session?.statuses.get(this.id);
    return isDeadEnd(status) ? status : undefined;
  }

  async #loadOtherResults(): Promise<void> {
    const { games } = await this.services.history.load();
    const [friend] = this.#friendStore.entryOf(this.mode.device).devices;
    this.#otherResults.value = games.filter(
      ({ id, mode, opponentId }) => isWithFriend(mode) && opponentId === friend && id !== this.id,
    );
  }
}
