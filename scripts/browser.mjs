// Finds a Chromium for tests and scripts. Uses Node's own modules only: it runs before any install.
import { accessSync, constants, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap(
    (root) => (root ? [join(root, 'Google/Chrome/Application/chrome.exe')] : []),
  ),
];

export const isRoot = process.getuid?.() === 0;

/** A list of features replaces Playwright's own, so the ones needed from that are repeated here. */
const FEATURES_OFF = [
  // Each new window would start three processes that no test uses.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // These go to the network, or interfere with automation.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Chromium cannot use its sandbox as root. The other flags keep it lean, and off the network. */
export const CHROMIUM_FLAGS = [
  ...(isRoot ? ['--no-sandbox'] : []),
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  `--disable-features=${FEATURES_OFF.join()}`,
];

/** @param {string} path @returns {boolean} */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} name @returns {string | undefined} */
export const findOnPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(isProgram);

/** @returns {string | undefined} */
export function findChromium() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !isProgram(chosen)) throw new Error(`CHROME_PATH is not a program: ${chosen}`);
  const installed = chosen || NAMES.map(findOnPath).find(Boolean) || USUAL_PLACES.find(isProgram);
  if (installed) return installed;
  const downloaded = createRequire(import.meta.url)('@playwright/test').chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}

/** @returns {import('@playwright/test').LaunchOptions} */
export const launchOptions = () => ({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
