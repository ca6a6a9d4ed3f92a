import { signal } from '@preact/signals-core';
import { delay } from '../../../lib/delay.ts';
import { watch } from '../../../lib/watch.ts';
import type { Wish } from '../../../match/remote/messages.ts';
import type { Purpose } from '../../../match/remote/participant.ts';
import type { Summary } from '../../../match/store.ts';
import { parseCode } from '../../../peer/code.ts';
import { passToOtherTabs } from '../../../peer/other-tabs.ts';
import { Pairing, type Paired, type PairingRole } from '../../../peer/pairing.ts';
import type { Rules } from '../../../rules/rules.ts';
import type { Announcement } from '../../../ui/parts/announcement.ts';
import { appAddress, parseLinkRoute } from '../../../ui/routes.ts';
import type { Navigation } from '../../../ui/services.ts';
import { t } from '../../../ui/text/messages.ts';
import type { FriendPlay } from '../friend-play.ts';
import { keepScreenOn } from '../protect-link.ts';
import { Camera } from './camera.ts';
import type { CodeInput } from './their-code.ts';

/** How long pairing waits for the player to answer the camera permission prompt. */
const CAMERA_TIMEOUT_MS = 8000;

export interface PairingPlayer {
  readonly name: string;
  readonly rules: Rules;
}

/** The friend whom the player has chosen to meet again, and the unfinished game to go on with. */
export interface ChosenFriend {
  readonly name: string;
  readonly device: string;
  readonly game: Summary | undefined;
}

export interface Attempt {
  readonly role: PairingRole;
  readonly pairing: Pairing;
  readonly chosenFriend: ChosenFriend | undefined;
}

interface PairingState {
  readonly attempt?: Attempt;
  readonly refusal?: Announcement | undefined;
  /** An answer that opened in this tab as a link, while its invitation waits in another tab. */
  readonly forwarded?: { readonly link: string; readonly status: 'asking' | 'taken' | 'unclaimed' };
}

/** Runs the camera and a pairing together, and passes on the link when it opens. */
export class PairingController {
  readonly camera = new Camera();
  readonly play: FriendPlay;

  readonly #player: PairingPlayer;
  readonly #navigation: Navigation;
  readonly #state = signal<PairingState>({});
  #attemptEnding: AbortController | undefined;

  constructor(player: PairingPlayer, play: FriendPlay, navigation: Navigation) {
    this.#navigation = navigation;
    this.#player = player;
    this.play = play;
  }

  /** Reactive. */
  get state(): PairingState {
    return this.#state.value;
  }

  begin(role: PairingRole, chosenFriend?: ChosenFriend): void {
    this.cancel();
    this.#attemptEnding = new AbortController();
    keepScreenOn(this.#attemptEnding.signal);
    if (role === 'host') this.play.hosted.host(this.#player.name);
    else this.play.sessions.disconnect();
    const camera = Promise.race([this.camera.open(), delay(CAMERA_TIMEOUT_MS)]);
    const pairing = new Pairing(role, { address: appAddress(), camera });
    const attempt = { role, pairing, chosenFriend };
    this.#state.value = { attempt };
    const { rooms, sessions } = this.play;
    const room = rooms?.roomWith(chosenFriend?.device);
    if (rooms && room)
      sessions.meetIn(
        rooms.enter(room),
        () => this.#player.name,
        this.#purpose(true, chosenFriend),
        this.#attemptEnding.signal,
      );
    watch(
      () => pairing.step.name,
      (step) => {
        if (step !== 'preparing' && !pairing.takesCodes) this.camera.close();
        this.#setRefusal(undefined);
      },
    );
    watch(
      () => pairing.paired,
      (paired) => {
        if (paired) this.#useLink(paired, attempt);
      },
    );
  }

  /** A link of another kind, such as a challenge, is opened. */
  read({ by, text }: CodeInput): void {
    const route = parseLinkRoute(text);
    if (route && route.screen !== 'friend') {
      this.#navigation.replace(route);
      return;
    }
    const error = this.state.attempt?.pairing.acceptCode(text).error;
    const nothingRead = by === 'picture' ? 'nothingInPicture' : 'nothingTyped';
    this.#setRefusal(error && { text: t(`pairing.wrong.${text ? error : nothingRead}`) });
  }

  /** Acts on the code in a link that opened the app. */
  async followLink(text: string): Promise<void> {
    const { attempt } = this.state;
    if (!attempt && parseCode(text).value?.kind === 'answer') {
      const link = appAddress() + text;
      this.#state.value = { forwarded: { link, status: 'asking' } };
      const status = (await passToOtherTabs(text)) ? 'taken' : 'unclaimed';
      if (this.state.forwarded) this.#state.value = { forwarded: { link, status } };
      return;
    }
    if (attempt?.role === 'guest' || !attempt?.pairing.takesCodes) this.begin('guest');
    this.read({ by: 'text', text });
  }

  cancel(): void {
    this.state.attempt?.pairing.cancel();
    this.#attemptEnding?.abort();
    this.camera.close();
    this.#state.value = {};
  }

  #useLink({ link, invited, forLobby }: Paired, { role, chosenFriend }: Attempt): void {
    const { name } = this.#player;
    if (!forLobby) {
      void this.play.sessions.beginDirect(link, name, this.#purpose(invited, chosenFriend));
      return;
    }
    this.play.hosted.addLink(link, name);
    // A host goes straight on to invite the next player.
    if (role === 'host') this.begin(role);
    else this.cancel();
  }

  #purpose(invited: boolean, chosenFriend: ChosenFriend | undefined): Purpose {
    const wish: Wish = chosenFriend?.game
      ? { kind: 'game', id: chosenFriend.game.id }
      : { kind: 'play' };
    return { role: invited ? 'inviter' : 'guest', wish, rules: this.#player.rules };
  }

  #setRefusal(refusal: Announcement | undefined): void {
    this.#state.value = { ...this.state, refusal };
  }
}
