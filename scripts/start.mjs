// Builds the game and serves it on localhost.
import { parseArgs } from 'node:util';
import { build, preview } from 'vite';

const USAGE = 'Usage: npm start [-- --port N]';

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {number} */
function readPort() {
  try {
    const { values } = parseArgs({ options: { port: { type: 'string', default: '4173' } } });
    if (/^\d+$/.test(values.port) && Number(values.port) <= 65535) return Number(values.port);
    return fail(`The port must be a number from 0 to 65535, not "${values.port}".\n${USAGE}`);
  } catch (error) {
    return fail(`${error.message}\n${USAGE}`);
  }
}

const port = readPort();
await build({ logLevel: 'warn' });
// Saves belong to an address, so moving to a free port by itself would seem to lose them.
const server = await preview({ preview: { port, strictPort: true } }).catch((error) =>
  fail(`${error.message}. Choose another with: npm start -- --port N`),
);
console.log(`Battleship is at ${server.resolvedUrls?.local[0]}  (Ctrl-C stops it)`);
