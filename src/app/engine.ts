// The way into the chunk that a first game needs. Entering it directly would cost bundler helpers.
import '../ui/battle/game-screen.ts';
import '../ui/placing/setup-screen.ts';

export { Seating } from './seating.ts';
