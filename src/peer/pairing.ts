import { signal } from '@preact/signals-core';
import { DONE, err, type Result } from '../lib/result.ts';
import type { Link } from '../match/link.ts';
import { makeCode, parseCode, tagOf, type PairingCode, type CodeError } from './code.ts';
import { Connection } from './connection.ts';
import type { Endpoint } from './endpoint.ts';
import { listenToOtherTabs } from './other-tabs.ts';
import { WebRtcLink } from './webrtc-link.ts';

const CONNECT_TIMEOUT_MS = 15_000;
const ANSWER_EXPIRY_MS = 10 * 60_000;

/** An inviter invites a guest to a game, and a host invites one to its lobby. */
export type PairingRole = 'inviter' | 'host' | 'guest';

export type PairingFailure =
  'no-webrtc' | 'no-network' | 'unreachable' | 'hidden-addresses' | 'expired';

/** A wrong code. The pairing goes on waiting for the right one. */
export type WrongCodeError =
  CodeError | 'own-code' | 'used-invitation' | 'old-answer' | 'second-invitation' | 'answer-first';

export type PairingStep =
  | { readonly name: 'scanning' | 'preparing' | 'connecting' }
  /** `slow`: the guest cannot tell when its answer is scanned, only that it has waited long. */
  | { readonly name: 'inviting' | 'answering'; readonly code: string; readonly slow?: true }
  | { readonly name: 'failed'; readonly failure: PairingFailure };

export interface PairingOptions {
  /** Where this copy of the game is, for the link in the code. */
  readonly address: string;
  /**
   * Settles once the camera has opened or failed to. Browsers reveal real IP addresses, in place of
   * `.local` names, only to a page that may use the camera.
   */
  readonly camera: Promise<unknown>;
}

/** Fingerprints that this tab has shown, and those of invitations that it has used up. */
const shownFingerprints = new Set<string>();
const usedFingerprints = new Set<string>();

/**
 * One attempt at pairing: the inviter shows a code, the guest reads it and shows an answer, and the
 * inviter reads the answer.
 */
export class Pairing {
  /** Whether the link is for a lobby. A guest learns that from the invitation. */
  forLobby: boolean;

  readonly inviter: boolean;
  readonly #options: PairingOptions;
  readonly #step = signal<PairingStep>({ name: 'scanning' });
  readonly #link = signal<Link>();
  readonly #ending = new AbortController();
  #connection: Connection | undefined;
  #local: Endpoint | undefined;

  constructor(role: PairingRole, options: PairingOptions) {
    this.inviter = role !== 'guest';
    this.forLobby = role === 'host';
    this.#options = options;
    if (!this.inviter) return;
    void this.#prepare();
    listenToOtherTabs(
      (text) => this.step.name === 'inviting' && this.acceptCode(text).ok,
      this.#ending.signal,
    );
  }

  /** Reactive. */
  get step(): PairingStep {
    return this.#step.value;
  }

  /** The link to the other device, once it has opened. Reactive. */
  get link(): Link | undefined {
    return this.#link.value;
  }

  /** Takes the other device's code, or says what is wrong with it. */
  acceptCode(text: string): Result<void, WrongCodeError> {
    const parsed = parseCode(text);
    if (!parsed.ok) return parsed;
    const code = parsed.value;
    const wrongCode = this.#checkCode(code);
    if (wrongCode) return err(wrongCode);

    if (this.step.name === 'scanning' && code.kind === 'invitation') {
      this.forLobby = code.forLobby ?? false;
      void this.#prepare(code.endpoint);
    }
    if (this.step.name === 'inviting') {
      this.#connection?.accept(code.endpoint, 'passive');
      this.#setStep({ name: 'connecting' });
      const candidates = [...code.endpoint.candidates, ...(this.#local?.candidates ?? [])];
      const hidden = candidates.every(({ host }) => host.endsWith('.local'));
      this.#failAfter(CONNECT_TIMEOUT_MS, hidden ? 'hidden-addresses' : 'unreachable');
    }
    return DONE;
  }

  cancel(): void {
    this.#ending.abort();
    this.#connection?.close();
  }

  #checkCode(code: PairingCode): WrongCodeError | undefined {
    const { fingerprint } = code.endpoint;
    if (shownFingerprints.has(fingerprint)) return 'own-code';
    if (code.kind === 'invitation') {
      if (usedFingerprints.has(fingerprint)) return 'used-invitation';
      return this.inviter ? 'second-invitation' : undefined;
    }
    if (!this.inviter) return 'answer-first';
    return this.#local && code.invitation === tagOf(this.#local) ? undefined : 'old-answer';
  }

  async #prepare(invitation?: Endpoint): Promise<void> {
    this.#step.value = { name: 'preparing' };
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

    shownFingerprints.add(endpoint.fingerprint);
    const code: PairingCode = invitation
      ? { kind: 'answer', endpoint, invitation: tagOf(invitation) }
      : { kind: 'invitation', endpoint, ...(this.forLobby && { forLobby: true }) };
    this.#setStep({
      name: invitation ? 'answering' : 'inviting',
      code: makeCode(code, this.#options.address),
    });
    if (invitation) {
      setTimeout(() => {
        if (this.step.name === 'answering') this.#setStep({ ...this.step, slow: true });
      }, CONNECT_TIMEOUT_MS);
      this.#failAfter(ANSWER_EXPIRY_MS, 'expired');
    }

    if (await connection.opened) this.#succeed(connection, invitation);
    else this.#fail('unreachable');
  }

  #succeed(connection: Connection, invitation?: Endpoint): void {
    if (this.#ending.signal.aborted) return;
    if (invitation) usedFingerprints.add(invitation.fingerprint);
    this.#setStep({ name: 'connecting' });
    this.#connection = undefined;
    this.#ending.abort();
    this.#link.value = new WebRtcLink(connection, this.inviter);
  }

  #failAfter(ms: number, failure: PairingFailure): void {
    setTimeout(() => {
      this.#fail(failure);
    }, ms);
  }

  #fail(failure: PairingFailure): void {
    this.#setStep({ name: 'failed', failure });
    this.cancel();
  }

  #setStep(step: PairingStep): void {
    if (this.#ending.signal.aborted) return;
    this.#step.value = step;
  }
}
