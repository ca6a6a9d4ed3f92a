// Types for the imports that scripts/compile-messages.mjs resolves at build time.

declare module '*?compile=firstScreen' {
  const messages: Readonly<Record<string, import('icu-minify/format').CompiledMessage>>;
  export default messages;
}

declare module '*?compile=otherScreens' {
  export { default } from '*?compile=firstScreen';
}

declare module '*?compile=laterScreens' {
  export { default } from '*?compile=firstScreen';
}

declare module '*?compile=friendScreens' {
  export { default } from '*?compile=firstScreen';
}
