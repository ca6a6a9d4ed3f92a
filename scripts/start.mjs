// Builds the server and the game, and serves the game.
import { build } from 'vite';

await build({ configFile: 'vite.server.config.ts', logLevel: 'warn' });
const { main } = await import('../dist-server/main.js');
await main(process.argv.slice(2), 'dist', () => build({ logLevel: 'warn' }));
