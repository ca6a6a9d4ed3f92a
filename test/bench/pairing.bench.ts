import { cpus } from 'node:os';
import { setTimeout as wait } from 'node:timers/promises';
import { create } from 'qrcode';
import { bothReady } from '../e2e/support/friends.ts';
import { button, heading, status, untilText } from '../e2e/support/player.ts';
import { expect, test } from '../network/support/fixtures.ts';
import { percentile } from './support/figures.ts';

const PAIRINGS = 100;
const OUTAGES = 5;

function spread(values) {
  const at = (part) => Math.round(percentile(values, part));
  return `least ${Math.round(Math.min(...values))}, median ${at(0.5)}, 95th percentile ${at(0.95)}, most ${at(1)}`;
}

/** Notes when the inviter acts on a scanned answer, and when it moves on to the game. */
const startStopwatch = (page) =>
  page.evaluate(() => {
    for (const [owner, name] of [
      [RTCPeerConnection.prototype, 'setRemoteDescription'],
      [history, 'replaceState'],
    ]) {
      const real = owner[name];
      owner[name] = function (...details) {
        performance.mark(name);
        return real.apply(this, details);
      };
    }
  });

const readStopwatch = (page) =>
  page.evaluate(() => {
    const last = (name) => performance.getEntriesByName(name).at(-1).startTime;
    return last('replaceState') - last('setRemoteDescription');
  });

/** Asking for a code's text would shrink the picture that is to be scanned. */
const codeOf = (page) => page.locator('bs-own-code').evaluate(({ code }) => code);

async function pairByCamera(inviter, guest) {
  await button(inviter.page, 'Invite').click();
  await button(guest.page, 'Join').click();
  await guest.camera.pointAt(inviter.page);
  const codes = [await codeOf(inviter.page), await codeOf(guest.page)];
  await button(inviter.page, 'Next: scan their answer').click();
  await inviter.camera.pointAt(guest.page);
  for (const { page } of [inviter, guest])
    await expect(heading(page, 'Place your fleet')).toBeVisible();
  return codes;
}

test(`${PAIRINGS} pairings by camera between two hosts`, async ({ openHost }) => {
  const devices = [await openHost('Ann'), await openHost('Ben')];
  const { url } = devices[0].host;
  const [times, codes] = [[], []];
  for (let pairing = 0; pairing < PAIRINGS; pairing++) {
    for (const { page, camera } of devices) {
      camera.lookAway();
      await page.goto('about:blank');
      await page.goto(`${url}#/friend`);
    }
    const [inviter, guest] = pairing % 2 ? devices.toReversed() : devices;
    await startStopwatch(inviter.page);
    try {
      codes.push(...(await pairByCamera(inviter, guest)));
      times.push(await readStopwatch(inviter.page));
    } catch (error) {
      console.log(`Pairing ${pairing + 1} failed: ${error.message}`);
    }
    if (pairing % 10 === 9) console.log(`${times.length} of ${pairing + 1} paired`);
  }
  console.log(
    `Chromium ${devices[0].browser.version()}, ${cpus().length} cores of ${cpus()[0].model}`,
  );
  console.log(`Last scan to game, ms: ${spread(times)}`);
  console.log(
    `Link at an address of ${url.length} characters: ${spread(codes.map(({ length }) => length))}`,
  );
  console.log(
    `QR version: ${spread(codes.map((code) => create(code, { errorCorrectionLevel: 'L' }).version))}`,
  );
  expect(times).toHaveLength(PAIRINGS);
});

test(`${OUTAGES} outages of 60 s`, async ({ openHost }) => {
  const [ann, ben] = [await openHost('Ann'), await openHost('Ben')];
  await pairByCamera(ann, ben);
  await bothReady(ann.page, ben.page);
  const timeUntil = async (cause, pattern) => {
    cause();
    const start = performance.now();
    await untilText(status(ann.page), pattern);
    return performance.now() - start;
  };
  const [noticed, recovered] = [[], []];
  for (let outage = 0; outage < OUTAGES; outage++) {
    noticed.push(await timeUntil(ben.host.unplug, /Connection lost/));
    await wait(60_000 - noticed.at(-1));
    recovered.push(await timeUntil(ben.host.plugIn, /Your turn/));
    await wait(2000);
  }
  console.log(`Outage to notice, ms: ${spread(noticed)}`);
  console.log(`Network back to playable, ms: ${spread(recovered)}`);
});
