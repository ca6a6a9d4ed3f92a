import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCode, parseCode } from '../../src/peer/code.ts';
import { makeSdp, parseEndpoint } from '../../src/peer/endpoint.ts';

const ADDRESS = 'https://someone.example.org/battleship-pwa/';
const NAME = '5b1e0c1a-7d0f-4c57-9f0a-3e6f2a9b8c7d.local';
const IPV6 = 'fd00:0000:0000:0000:0000:0000:00ab:0001';

const endpoint = {
  username: 'a+/Z',
  password: 'q8mGx0+Zr/4LwTt1Yb7Nc2Vd',
  fingerprint: '0123456789abcdef'.repeat(4),
  candidates: [{ host: '192.168.1.23', port: 54_321 }],
};
const invitation = { kind: 'invitation', endpoint };
const link = makeCode(invitation, ADDRESS);

const hex = (length) => fc.stringMatching(new RegExp(`^[0-9a-f]{${length}}$`));
const anyEndpoint = fc.record({
  username: fc.stringMatching(/^[A-Za-z0-9+/]{4,8}$/),
  password: fc.stringMatching(/^[A-Za-z0-9+/]{22,32}$/),
  fingerprint: hex(64),
  candidates: fc.array(
    fc.record({ host: fc.oneof(fc.ipV4(), fc.constantFrom(NAME, IPV6)), port: fc.nat(65_535) }),
    { minLength: 1, maxLength: 12 },
  ),
});

test('any answer fits a link of 200 characters and reads back, with its IPv4 addresses kept first', () => {
  fc.assert(
    fc.property(anyEndpoint, hex(4), (endpoint, invitation) => {
      const text = makeCode({ kind: 'answer', endpoint, invitation }, ADDRESS);
      expect(text.length).toBeLessThanOrEqual(200);
      expect(text).toMatch(/A$/);
      const read = parseCode(text).value;
      const { candidates } = read.endpoint;
      expect(read).toEqual({ kind: 'answer', invitation, endpoint: { ...endpoint, candidates } });
      const isIpv4 = ({ host }) => /^[\d.]+$/.test(host);
      const ranked = [
        ...endpoint.candidates.filter(isIpv4),
        ...endpoint.candidates.filter((one) => !isIpv4(one)),
      ];
      expect(candidates).toEqual(ranked.slice(0, Math.max(1, candidates.length)));
      expect(parseEndpoint(makeSdp(read.endpoint, 'active'))).toEqual(read.endpoint);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['inside other text', `Play me! ${link} See you there.`],
  ['in brackets and quotes', `("${link}")`],
  ['wrapped over lines', link.replace(/.{23}/g, '$&\r\n  ')],
  ['wrapped and quoted in an email', `> ${link.replace(/.{45}/g, '$&\n> ')}`],
  ['with invisible breaks', link.replace(/.{10}/g, '$&\u200b\u00ad')],
  ['from another address', link.replace(ADDRESS, 'http://10.0.0.5:4173/index.html?x=1')],
  ['escaped inside another link', `https://mail.example/?url=${encodeURIComponent(link)}&safe=1`],
  ['after an older code', `${link.slice(0, -20)} no, this: ${link}`],
])('a code is found %s', (_, text) => {
  expect(parseCode(text).value).toEqual(invitation);
});

test('the bytes of a version 1 code do not change', () => {
  expect(makeCode(invitation)).toBe(
    '#/pair/AQAEa-_ZGKvJhsdPma_-C8E7dWG-zXNlXQEjRWeJq83vASNFZ4mrze8BI0VniavN7wEjRWeJq83vAQTAqAEX1DH32wA',
  );
});

test('a wrong code says what is wrong with it', () => {
  expect(parseCode('https://example.org/menu').error).toBe('not-a-code');
  const later = Buffer.from([2, 7, 7, 7]);
  const checksum = createHash('sha256').update(later).digest().subarray(0, 2);
  const newer = Buffer.concat([later, checksum, Buffer.of(0)]).toString('base64url');
  expect(parseCode(`${ADDRESS}#/pair/${newer}`).error).toBe('newer-code');
  expect(parseCode(link.toLowerCase()).error).toBe('incomplete');
  const start = link.indexOf('/pair/') + 6;
  for (let end = start; end < link.length - 3; end++)
    expect(parseCode(link.slice(0, end)).error).toBe('incomplete');
  for (let at = start + 2; at < link.length - 3; at++) {
    const mistyped = link.slice(0, at) + (link[at] === 'x' ? 'y' : 'x') + link.slice(at + 1);
    expect(parseCode(mistyped).error).toBe('incomplete');
  }
});

test('generated garbage is refused without throwing', () => {
  const letters = fc.stringMatching(/^[\w-]{0,300}$/, { size: 'max' });
  const garbage = fc.oneof(
    fc.string({ unit: 'binary' }),
    ...['#/pair/', '#/pair/AQ'].map((start) => letters.map((rest) => start + rest)),
  );
  fc.assert(
    fc.property(garbage, (text) => {
      expect(['not-a-code', 'incomplete', 'newer-code']).toContain(parseCode(text).error);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('only host UDP addresses are taken from a description', () => {
  const sdp = (...lines) =>
    makeSdp({ ...endpoint, candidates: [] }, 'active') +
    lines.map((line) => `a=candidate:${line}\r\n`).join('');
  const tcp = '1 1 tcp 5 192.168.1.23 9 typ host tcptype active';
  const found = parseEndpoint(
    sdp(
      tcp,
      '2 1 UDP 5 FD00::AB:1 7 typ host',
      `3 1 udp 5 ${NAME} 8 typ host`,
      '4 1 udp 5 203.0.113.9 9 typ srflx',
    ),
  );
  expect(found.candidates).toEqual([
    { host: IPV6, port: 7 },
    { host: NAME, port: 8 },
  ]);
  expect(parseEndpoint(sdp(tcp))).toBeUndefined();
});
