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

/** A connection that waits for the other device, and its own end of it. */
interface Pending {
  readonly connection: Connection;
  readonly local: Endpoint;
}

/** The link that a pairing has opened. */
export interface Paired {
  readonly link: Link;
  /** Whether it was this device's invitation that was answered. */
  readonly invited: boolean;
  readonly forLobby: boolean;
}

/**
 * One attempt at pairing: the inviter shows a code, the guest reads it and shows an answer, and the
 * inviter reads the answer. An inviter that reads an invitation answers it, and keeps its own open.
 * If both are then answered, the one with the lower fingerprint is used.
 */
export class Pairing {
  /** Whether the link is for a lobby. A guest learns that from the invitation. */
  forLobby: boolean;

  readonly #role: PairingRole;
  readonly #options: PairingOptions;
  readonly #step = signal<PairingStep>({ name: 'scanning' });
  readonly #paired = signal<Paired>();
  readonly #ending = new AbortController();
  readonly #connections = new Set<Connection>();
  #invitation: Pending | undefined;
  #answer: Pending | undefined;
  #theirInvitation: Endpoint | undefined;

  constructor(role: PairingRole, options: PairingOptions) {
    this.#role = role;
    this.forLobby = role === 'host';
    this.#options = options;
    if (role === 'guest') return;
    void this.#invite();
    listenToOtherTabs((text) => this.takesCodes && this.acceptCode(text).ok, this.#ending.signal);
  }

  /** Reactive. */
  get step(): PairingStep {
    return this.#step.value;
  }

  /** Reactive. */
  get paired(): Paired | undefined {
    return this.#paired.value;
  }

  /** Whether it is waiting for a code of the other device's. Reactive. */
  get takesCodes(): boolean {
    const { name } = this.step;
    return (
      name === 'scanning' || name === 'inviting' || (name === 'answering' && this.#role !== 'guest')
    );
  }

  /** Takes the other device's code, or says what is wrong with it. */
  acceptCode(text: string): Result<void, WrongCodeError> {
    const parsed = parseCode(text);
    if (!parsed.ok) return parsed;
    const code = parsed.value;
    const wrongCode = this.#checkCode(code);
    if (wrongCode) return err(wrongCode);
    if (!this.takesCodes) return DONE;
    if (code.kind === 'answer') this.#takeAnswer(code.endpoint);
    // A friend who has reloaded shows a new invitation, which replaces the one that was answered.
    else if (code.endpoint.fingerprint !== this.#theirInvitation?.fingerprint)
      void this.#answerInvitation(code.endpoint, code.forLobby);
    return DONE;
  }

  cancel(): void {
    this.#ending.abort();
    for (const connection of this.#connections) connection.close();
  }

  #checkCode(code: PairingCode): WrongCodeError | undefined {
    const { fingerprint } = code.endpoint;
    if (shownFingerprints.has(fingerprint)) return 'own-code';
    if (code.kind === 'invitation') {
      if (usedFingerprints.has(fingerprint)) return 'used-invitation';
      return this.#role === 'host' ? 'second-invitation' : undefined;
    }
    if (this.#role === 'guest') return 'answer-first';
    const own = this.#invitation?.local;
    return own && code.invitation === tagOf(own) ? undefined : 'old-answer';
  }

  /** Whether the two invitations have crossed, and this device's is the one to keep. */
  get #ownInvitationWins(): boolean {
    const [ours, theirs] = [this.#invitation?.local, this.#theirInvitation];
    return ours !== undefined && theirs !== undefined && ours.fingerprint < theirs.fingerprint;
  }

  async #invite(): Promise<void> {
    const invitation = (this.#invitation = await this.#prepare());
    if (!invitation) return;
    const forLobby = this.#role === 'host';
    const code = {
      kind: 'invitation',
      endpoint: invitation.local,
      ...(forLobby && { forLobby }),
    } as const;
    this.#setStep({ name: 'inviting', code: makeCode(code, this.#options.address) });

    const { connection } = invitation;
    const opened = await connection.opened;
    // Of crossed invitations, the other device has chosen the losing one only once it sends on it.
    const mayBeDropped = opened && this.#theirInvitation && !this.#ownInvitationWins;
    if (mayBeDropped && (await connection.frames.peek()) === undefined) return;
    if (opened) this.#succeed(connection, { invited: true, forLobby });
    else if (!this.#answer) this.#fail('unreachable');
  }

  #takeAnswer(answer: Endpoint): void {
    const { connection, local } = this.#invitation ?? {};
    connection?.accept(answer, 'passive');
    this.#setStep({ name: 'connecting' });
    if (this.#ownInvitationWins) this.#answer?.connection.close();
    const candidates = [...answer.candidates, ...(local?.candidates ?? [])];
    const hidden = candidates.every(({ host }) => host.endsWith('.local'));
    this.#failAfter(CONNECT_TIMEOUT_MS, hidden ? 'hidden-addresses' : 'unreachable');
  }

  async #answerInvitation(invitation: Endpoint, forLobby = false): Promise<void> {
    this.#answer?.connection.close();
    this.#theirInvitation = invitation;
    this.forLobby = forLobby;
    const answer = (this.#answer = await this.#prepare(invitation));
    if (!answer) return;
    const code = { kind: 'answer', endpoint: answer.local, invitation: tagOf(invitation) } as const;
    this.#setStep({ name: 'answering', code: makeCode(code, this.#options.address) });
    setTimeout(() => {
      if (this.step.name === 'answering') this.#setStep({ ...this.step, slow: true });
    }, CONNECT_TIMEOUT_MS);
    this.#failAfter(ANSWER_EXPIRY_MS, 'expired');

    if (await answer.connection.opened) {
      usedFingerprints.add(invitation.fingerprint);
      this.#succeed(answer.connection, { invited: false, forLobby });
    } else if (this.#role === 'guest') this.#fail('unreachable');
  }

  /** Opens a connection that answers the invitation, or without one makes an offer. */
  async #prepare(invitation?: Endpoint): Promise<Pending | undefined> {
    this.#step.value = { name: 'preparing' };
    await this.#options.camera;
    if (this.#ending.signal.aborted) return undefined;
    const connection = 'RTCPeerConnection' in window ? new Connection(invitation) : undefined;
    if (connection) this.#connections.add(connection);
    const local = await connection?.local;
    if (!connection || !local) {
      this.#fail(connection ? 'no-network' : 'no-webrtc');
      return undefined;
    }
    shownFingerprints.add(local.fingerprint);
    return { connection, local };
  }

  #succeed(connection: Connection, how: Omit<Paired, 'link'>): void {
    if (this.#ending.signal.aborted) return;
    this.#setStep({ name: 'connecting' });
    this.#connections.delete(connection);
    this.cancel();
    this.#paired.value = { link: new WebRtcLink(connection, how.invited), ...how };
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
