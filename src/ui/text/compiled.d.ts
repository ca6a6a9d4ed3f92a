// Types for the imports that scripts/compile-messages.mjs resolves at build time.

declare module '*?compile=firstScreen' {
  type Messages = Readonly<Record<string, import('icu-minify/format').CompiledMessage>>;
  const messages: Messages;
  export default messages;
  export const isRightToLeft: boolean;
  /**
   * A loader for each of the language's other groups of messages, which are downloaded on demand.
   */
  export const parts: Readonly<
    Record<
      'playScreens' | 'secondaryScreens' | 'friendScreens',
      () => Promise<{ default: Messages }>
    >
  >;
}
