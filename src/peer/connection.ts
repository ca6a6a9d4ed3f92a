import Peer from 'simple-peer/simplepeer.min.js';
import { AsyncQueue } from '../match/async-queue.ts';
import {
  candidateLines,
  makeSdp,
  parseEndpoint,
  type Endpoint,
  type DtlsRole,
} from './endpoint.ts';

const RETRY_CANDIDATES_MS = 4000;
/** With no network Chromium never finishes an offer, and does not say so. */
const iceGatheringTimeoutMs = (): number => (navigator.onLine ? 10_000 : 1500);

/** The private parts of simple-peer 9.11.1 that are used here, and nowhere else. */
interface PeerInternals {
  _pc: RTCPeerConnection | null;
  _onIceStateChange: () => void;
  _onConnectionStateChange: () => void;
}

/** One WebRTC connection, with no STUN or TURN server, that keeps trying until it is closed. */
export class Connection {
  /** This end, or nothing if no address could be gathered. */
  readonly local: Promise<Endpoint | undefined>;
  /** True once the connection opens, or false if it is closed first. */
  readonly opened: Promise<boolean>;
  readonly frames = new AsyncQueue<string>();

  readonly #peer: Peer.Instance & PeerInternals;
  #retryTimer: number | undefined;

  /** Answers the invitation, or without one makes an offer. */
  constructor(invitation?: Endpoint) {
    const peer = (this.#peer = new Peer({
      initiator: !invitation,
      trickle: false,
      iceCompleteTimeout: 1000,
      // The default would call public STUN servers.
      config: { iceServers: [] },
      // A channel agreed in advance lets two offers be joined to each other.
      channelConfig: { negotiated: true, id: 0 },
      objectMode: true,
    }) as Peer.Instance & PeerInternals);

    // simple-peer closes when ICE fails. Here a failure only means that the other end is not ready
    // yet.
    const onIceStateChange = peer._onIceStateChange.bind(peer);
    peer._onConnectionStateChange = () => undefined;
    peer._onIceStateChange = () => {
      if (peer._pc?.iceConnectionState !== 'failed') onIceStateChange();
    };

    this.local = new Promise((resolve) => {
      peer.once('signal', ({ sdp = '' }: { sdp?: string }) => {
        resolve(parseEndpoint(sdp));
      });
      setTimeout(resolve, iceGatheringTimeoutMs());
    });
    this.opened = new Promise((resolve) => {
      for (const event of ['connect', 'close'])
        peer.once(event, () => {
          clearInterval(this.#retryTimer);
          resolve(event === 'connect');
        });
    });
    peer.on('data', (data: unknown) => {
      this.frames.put(String(data));
    });
    peer.on('close', () => {
      this.frames.close();
    });
    // Every error is followed by `close`, but one with no listener would be thrown.
    peer.on('error', () => undefined);

    // The inviter takes the active DTLS role, so that no handshake times out here while the answer
    // waits to be scanned.
    if (invitation) this.#setRemote('offer', invitation, 'active');
  }

  /** Connects this end's offer to the other end. */
  accept(answer: Endpoint, remoteRole: DtlsRole): void {
    this.#setRemote('answer', answer, remoteRole);
  }

  /**
   * If a frame cannot be sent the connection is closed, so that no later frame arrives without it.
   */
  send(frame: string): void {
    try {
      this.#peer.send(frame);
    } catch {
      this.close();
    }
  }

  close(): void {
    this.#peer.destroy();
  }

  /** Browsers stop trying a candidate after about 15 s, so the candidates are added repeatedly. */
  #setRemote(type: 'offer' | 'answer', remote: Endpoint, remoteRole: DtlsRole): void {
    if (this.#peer.destroyed) return;
    this.#peer.signal({ type, sdp: makeSdp(remote, remoteRole) });
    let round = 0;
    this.#retryTimer = window.setInterval(() => {
      for (const candidate of candidateLines(remote, ++round))
        this.#peer._pc?.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => undefined);
    }, RETRY_CANDIDATES_MS);
  }
}
