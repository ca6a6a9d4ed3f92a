// Types for the imports that scripts/compile-messages.mjs resolves at build time.

// Such an import gives one language's messages, which are split into parts that download separately.
// The default export is the part that the home screen needs.
declare module '*?compile=firstScreen' {
  type Messages = Readonly<Record<string, import('icu-minify/format').CompiledMessage>>;
  const messages: Messages;
  export default messages;
  export const isRightToLeft: boolean;
  /**
   * A loader for each of the other parts:
   * - `playScreens`: placing a fleet, and the battle.
   * - `secondaryScreens`: dialogs, the result, the review, the history and the settings.
   * - `remotePlayScreens`: playing with someone on another device.
   */
  export const parts: Readonly<
    Record<
      'playScreens' | 'secondaryScreens' | 'remotePlayScreens',
      () => Promise<{ default: Messages }>
    >
  >;
}
