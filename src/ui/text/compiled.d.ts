// The imports that scripts/compile-messages.mjs answers.

declare module '*?compile=firstScreen' {
  const messages: Readonly<Record<string, import('icu-minify/format').CompiledMessage>>;
  export default messages;
}

declare module '*?compile=otherScreens' {
  export { default } from '*?compile=firstScreen';
}
