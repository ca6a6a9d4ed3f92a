/**
 * What a function returns when it can fail for a reason that its caller must handle. The error is a
 * code, never a sentence. Exceptions are for bugs, and `undefined` means only "there is none".
 */
export type Result<Value, Code> =
  | { readonly ok: true; readonly value: Value; readonly error?: undefined }
  | { readonly ok: false; readonly error: Code; readonly value?: undefined };

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const err = <const Code>(error: Code): Result<never, Code> => ({ ok: false, error });

/** The success of an operation that has no value to return. */
export const DONE: Result<void, never> = ok(undefined);
