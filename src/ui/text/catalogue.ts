import type * as English from './en.ts';

export type Catalogue = typeof English.firstScreen &
  typeof English.otherScreens &
  typeof English.laterScreens &
  typeof English.friendScreens;

/** What a file in `languages/` exports. */
export type Translation = Readonly<Record<keyof Catalogue, string>>;
