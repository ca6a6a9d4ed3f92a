import type * as English from './en.ts';

/** Every message key with its English text, from all four separately loaded parts of en.ts. */
export type Catalogue = typeof English.firstScreen &
  typeof English.playScreens &
  typeof English.secondaryScreens &
  typeof English.remotePlayScreens;

/** What a file in `languages/` exports. */
export type Translation = Readonly<Record<keyof Catalogue, string>>;
