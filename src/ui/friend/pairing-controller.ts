import type * as Peer from '../../peer/index.ts';
import type { PairingRole } from '../../peer/pairing.ts';
import type { Rules } from '../../rules/rules.ts';
import type { Announcement } from '../parts/announcement.ts';
import type { Friends } from '../services.ts';
import {
  MISTAKES,
  NO_CODE_IN_PICTURE,
  NO_CODE_TYPED,
  type HANDED_OVER,
} from '../wording/pairing.ts';
import { Camera } from './camera.ts';
import type { Reading } from './their-code.ts';

/** How long to wait for an answer to the browser's question about the camera. */
const CAMERA_PATIENCE_MS = 8000;

export interface PairingHost {
  readonly name: string;
  readonly rules: Rules;
  requestUpdate(): void;
}

/** Runs the camera and a pairing together, and hands the link on when it opens. */
export class PairingController {
  pairing: Peer.Pairing | undefined;
  role: PairingRole = 'guest';
  refusal: Announcement | undefined;
  /** An answer that arrived as a link, and belongs to another tab. */
  handOver: { readonly code: string; readonly state: keyof typeof HANDED_OVER } | undefined;

  readonly camera: Camera;
  readonly friends: Friends;
  readonly #host: PairingHost;
  readonly #peer: typeof Peer;

  constructor(host: PairingHost, friends: Friends, peer: typeof Peer) {
    this.#host = host;
    this.friends = friends;
    this.#peer = peer;
    this.camera = new Camera(this.#changed);
  }

  begin(role: PairingRole): void {
    const { friends } = this;
    this.cancel();
    this.role = role;
    if (role === 'host') friends.lobby.host(this.#host.name);
    else friends.disconnect();
    const patience = new Promise((resolve) => setTimeout(resolve, CAMERA_PATIENCE_MS));
    const pairing: Peer.Pairing = new this.#peer.Pairing(role, {
      address: location.origin + location.pathname,
      camera: Promise.race([this.camera.open(), patience]),
      onStep: () => {
        if (this.pairing?.step.name !== 'inviting') this.camera.close();
        this.refusal = undefined;
        this.#changed();
      },
      onLink: (link) => {
        const { name, rules } = this.#host;
        if (!pairing.gathering) {
          void friends.meet(link, name, role === 'inviter' ? rules : undefined);
          return;
        }
        friends.lobby.meet(link, name);
        // A host goes straight on to the next player.
        if (role === 'host') this.begin(role);
        else this.cancel();
      },
    });
    this.pairing = pairing;
  }

  read({ by, text }: Reading): void {
    const nothingRead = by === 'picture' ? NO_CODE_IN_PICTURE : NO_CODE_TYPED;
    const mistake = this.pairing?.take(text);
    this.refusal = mistake && { text: text ? MISTAKES[mistake] : nothingRead };
    this.#changed();
  }

  /** Acts on the code in a link that opened the game. */
  async follow(text: string): Promise<void> {
    const code = this.#peer.parseCode(text);
    if (!this.pairing && typeof code === 'object' && code.kind === 'answer') {
      const link = location.origin + location.pathname + text;
      this.handOver = { code: link, state: 'asking' };
      this.#changed();
      this.handOver = {
        code: link,
        state: (await this.#peer.passToOtherTabs(text)) ? 'taken' : 'unclaimed',
      };
      this.#changed();
      return;
    }
    if (this.pairing?.step.name !== 'inviting') this.begin('guest');
    this.read({ by: 'text', text });
  }

  cancel(): void {
    this.pairing?.cancel();
    this.camera.close();
    this.pairing = this.refusal = this.handOver = undefined;
    this.#changed();
  }

  readonly #changed = (): void => {
    this.#host.requestUpdate();
  };
}
