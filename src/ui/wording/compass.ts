import type { Heading } from '../../rules/orders.ts';

export const COMPASS: Record<Heading, string> = { N: 'north', E: 'east', S: 'south', W: 'west' };
