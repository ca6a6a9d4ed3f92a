#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { main } from '../dist-server/main.js';

await main(process.argv.slice(2), fileURLToPath(new URL('../dist', import.meta.url)));
