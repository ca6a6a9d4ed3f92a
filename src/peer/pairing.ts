import type { Link } from '../match/link.ts';
import { makeCode, parseCode, tagOf, type Code, type CodeError } from './code.ts';
import { Connection } from './connection.ts';
import type { Endpoint } from './endpoint.ts';
import { listenToOtherTabs } from './other-tabs.ts';
import { WebRtcLink } from './webrtc-link.ts';

const CONNECT_LIMIT_MS = 15_000;
const ANSWER_LIFE_MS = 10 * 60_000;

/** An inviter wants a game, and a host another player for its list. */
export type PairingRole = 'inviter' | 'host' | 'guest';

export type PairingFailure =
  'no-webrtc' | 'no-network' | 'unreachable' | 'hidden-addresses' | 'expired';

/** A wrong code. The pairing goes on waiting for the right one. */
export type WrongCode =
  CodeError | 'own-code' | 'used-invitation' | 'old-answer' | 'second-invitation' | 'answer-first';

export type PairingStep =
  | { readonly name: 'scanning' | 'preparing' | 'connecting' }
  /** `slow`: the guest cannot tell when its answer is scanned, only that it has waited long. */
  | { readonly name: 'inviting' | 'answering'; readonly code: string; readonly slow?: true }
  | { readonly name: 'failed'; readonly failure: PairingFailure };

export interface PairingOptions {
  /** Where this copy of the game is, for the link in the code. */
  readonly address: string;
  /** Settles once the camera has had its chance to open: browsers then give real addresses. */
  readonly camera: Promise<unknown>;
  readonly onStep: () => void;
  readonly onLink: (link: Link) => void;
}

/** Fingerprints that this tab has shown, and those of invitations that it has used up. */
const shown = new Set<string>();
const used = new Set<string>();

/** One try at pairing: the inviter shows a code, the guest answers it, the inviter takes the answer. */
export class Pairing {
  step: PairingStep = { name: 'scanning' };

  /** Whether the link is for a list of players. A guest learns that from the invitation. */
  gathering: boolean;

  readonly inviter: boolean;
  readonly #options: PairingOptions;
  readonly #ending = new AbortController();
  #connection: Connection | undefined;
  #local: Endpoint | undefined;

  constructor(role: PairingRole, options: PairingOptions) {
    this.inviter = role !== 'guest';
    this.gathering = role === 'host';
    this.#options = options;
    if (!this.inviter) return;
    void this.#prepare();
    listenToOtherTabs(
      (text) => this.step.name === 'inviting' && !this.take(text),
      this.#ending.signal,
    );
  }

  /** Takes the other device's code, or says what is wrong with it. */
  take(text: string): WrongCode | undefined {
    const code = parseCode(text);
    if (typeof code === 'string') return code;
    const mistake = this.#mistakeIn(code);
    if (mistake) return mistake;

    if (this.step.name === 'scanning' && code.kind === 'invitation') {
      this.gathering = code.gathering ?? false;
      void this.#prepare(code.endpoint);
    }
    if (this.step.name === 'inviting') {
      this.#connection?.accept(code.endpoint, 'passive');
      this.#go({ name: 'connecting' });
      const ends = [...code.endpoint.candidates, ...(this.#local?.candidates ?? [])];
      const hidden = ends.every(({ host }) => host.endsWith('.local'));
      this.#failAfter(CONNECT_LIMIT_MS, hidden ? 'hidden-addresses' : 'unreachable');
    }
    return undefined;
  }

  cancel(): void {
    this.#ending.abort();
    this.#connection?.close();
  }

  #mistakeIn(code: Code): WrongCode | undefined {
    const { fingerprint } = code.endpoint;
    if (shown.has(fingerprint)) return 'own-code';
    if (code.kind === 'invitation') {
      if (used.has(fingerprint)) return 'used-invitation';
      return this.inviter ? 'second-invitation' : undefined;
    }
    if (!this.inviter) return 'answer-first';
    return this.#local && code.invitation === tagOf(this.#local) ? undefined : 'old-answer';
  }

  async #prepare(invitation?: Endpoint): Promise<void> {
    this.step = { name: 'preparing' };
    await this.#options.camera;
    if (this.#ending.signal.aborted) return;
    if (!('RTCPeerConnection' in window)) {
      this.#fail('no-webrtc');
      return;
    }
    const connection = (this.#connection = new Connection(invitation));
    const endpoint = (this.#local = await connection.local);
    if (!endpoint) {
      this.#fail('no-network');
      return;
    }

    shown.add(endpoint.fingerprint);
    const code: Code = invitation
      ? { kind: 'answer', endpoint, invitation: tagOf(invitation) }
      : { kind: 'invitation', endpoint, ...(this.gathering && { gathering: true }) };
    this.#go({
      name: invitation ? 'answering' : 'inviting',
      code: makeCode(code, this.#options.address),
    });
    if (invitation) {
      setTimeout(() => {
        if (this.step.name === 'answering') this.#go({ ...this.step, slow: true });
      }, CONNECT_LIMIT_MS);
      this.#failAfter(ANSWER_LIFE_MS, 'expired');
    }

    if (await connection.opened) this.#succeed(connection, invitation);
    else this.#fail('unreachable');
  }

  #succeed(connection: Connection, invitation?: Endpoint): void {
    if (this.#ending.signal.aborted) return;
    if (invitation) used.add(invitation.fingerprint);
    this.#go({ name: 'connecting' });
    this.#connection = undefined;
    this.#ending.abort();
    this.#options.onLink(new WebRtcLink(connection, this.inviter));
  }

  #failAfter(ms: number, failure: PairingFailure): void {
    setTimeout(() => {
      this.#fail(failure);
    }, ms);
  }

  #fail(failure: PairingFailure): void {
    this.#go({ name: 'failed', failure });
    this.cancel();
  }

  #go(step: PairingStep): void {
    if (this.#ending.signal.aborted) return;
    this.step = step;
    this.#options.onStep();
  }
}
