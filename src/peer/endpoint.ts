/** A UDP address: IPv4, IPv6 written in full, or a browser's `<uuid>.local` name. */
export interface Candidate {
  readonly host: string;
  readonly port: number;
}

/** All that varies in the description of one end of a data-only WebRTC connection. */
export interface Endpoint {
  readonly username: string;
  readonly password: string;
  /** The SHA-256 of the end's certificate, in lower-case hex. */
  readonly fingerprint: string;
  readonly candidates: readonly Candidate[];
}

/** Which end starts the encryption handshake: the active one. */
export type DtlsRole = 'active' | 'passive';

export const IPV4 = /^\d{1,3}(\.\d{1,3}){3}$/;
export const LOCAL_NAME = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local$/;

/** The endpoint in a browser's own description, or nothing if it has no address to offer. */
export function parseEndpoint(sdp: string): Endpoint | undefined {
  const username = /^a=ice-ufrag:(\S+)/m.exec(sdp)?.[1];
  const password = /^a=ice-pwd:(\S+)/m.exec(sdp)?.[1];
  const fingerprint = /^a=fingerprint:sha-256 (\S+)/im.exec(sdp)?.[1]?.replaceAll(':', '');
  const candidates = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, host = '', port]) => ({ host: expandIpv6(host.toLowerCase()), port: Number(port) }))
    .filter(({ host }) => IPV4.test(host) || LOCAL_NAME.test(host) || /^[0-9a-f:]{39}$/.test(host));
  if (!username || !password || !fingerprint || candidates.length === 0) return undefined;
  return { username, password, fingerprint: fingerprint.toLowerCase(), candidates };
}

function expandIpv6(host: string): string {
  if (!host.includes(':')) return host;
  const [head = [], tail = []] = host.split('::').map((part) => part.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].map((group) => group.padStart(4, '0')).join(':');
}

/** A browser takes a candidate again only if its foundation and priority are new, hence `round`. */
export const candidateLines = ({ candidates }: Endpoint, round: number): string[] =>
  candidates.map(({ host, port }, index) => {
    const serial = round * candidates.length + index + 1;
    return `candidate:${serial} 1 udp ${2_113_937_151 - serial * 256} ${host} ${port} typ host`;
  });

/** The other device's description, rebuilt. A browser's own description is never edited. */
export const makeSdp = (endpoint: Endpoint, role: DtlsRole): string =>
  [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    'a=sctp-port:5000',
    'a=ice-options:trickle',
    `a=ice-ufrag:${endpoint.username}`,
    `a=ice-pwd:${endpoint.password}`,
    `a=fingerprint:sha-256 ${endpoint.fingerprint.toUpperCase().replace(/..(?=.)/g, '$&:')}`,
    `a=setup:${role}`,
    ...candidateLines(endpoint, 0).map((line) => `a=${line}`),
    '',
  ].join('\r\n');
