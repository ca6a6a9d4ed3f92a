// Keeps a host's network namespace alive, and serves the game on its loopback, where a camera is allowed.
import { serveSite } from '../../e2e/support/site.mjs';

console.log((await serveSite({ port: 8080 })).url);
process.stdin.resume().on('end', () => process.exit());
