import Peer from 'simple-peer/simplepeer.min.js';
import { AsyncQueue } from '../match/async-queue.ts';
import {
  candidateLines,
  makeSdp,
  parseEndpoint,
  type Endpoint,
  type DtlsRole,
} from './endpoint.ts';

const KNOCK_EVERY_MS = 4000;
/** With no network Chromium never finishes an offer, and does not say so. */
const gatheringLimit = (): number => (navigator.onLine ? 10_000 : 1500);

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
  #knocking: number | undefined;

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

    // simple-peer gives up when ICE fails. Here that only means the other end is not there yet.
    const onIceStateChange = peer._onIceStateChange.bind(peer);
    peer._onConnectionStateChange = () => undefined;
    peer._onIceStateChange = () => {
      if (peer._pc?.iceConnectionState !== 'failed') onIceStateChange();
    };

    this.local = new Promise((resolve) => {
      peer.once('signal', ({ sdp = '' }: { sdp?: string }) => {
        resolve(parseEndpoint(sdp));
      });
      setTimeout(resolve, gatheringLimit());
    });
    this.opened = new Promise((resolve) => {
      for (const event of ['connect', 'close'])
        peer.once(event, () => {
          clearInterval(this.#knocking);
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

    // The inviter is made the active end, so that nothing times out here while people are slow.
    if (invitation) this.#reach('offer', invitation, 'active');
  }

  /** Joins an offer to the other end. `setup` is the other end's part. */
  accept(answer: Endpoint, setup: DtlsRole): void {
    this.#reach('answer', answer, setup);
  }

  /** A connection that cannot take a frame is closed, so that no later one arrives without it. */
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

  /** Browsers stop trying an address after about 15 s, so it is given to them again and again. */
  #reach(type: 'offer' | 'answer', remote: Endpoint, setup: DtlsRole): void {
    if (this.#peer.destroyed) return;
    this.#peer.signal({ type, sdp: makeSdp(remote, setup) });
    let round = 0;
    this.#knocking = window.setInterval(() => {
      for (const candidate of candidateLines(remote, ++round))
        this.#peer._pc?.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => undefined);
    }, KNOCK_EVERY_MS);
  }
}
