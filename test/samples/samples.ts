// What released versions stored and sent. A set is never changed: a new format adds the next one.
import { readdirSync, readFileSync } from 'node:fs';

export const SAMPLE_SETS = readdirSync(import.meta.dirname).filter((name) => /^\d+$/.test(name));

export const sampleText = (set, file) =>
  readFileSync(`${import.meta.dirname}/${set}/${file}`, 'utf8');

export const sample = (set, file) => JSON.parse(sampleText(set, file));
