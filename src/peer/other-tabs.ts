// A phone's camera app opens an answer's link in a new tab, but the pairing that needs the answer
// is in the old tab. These functions pass it from one to the other.

const CHANNEL = 'battleship-pairing';
const RECEIPT = 'taken';
const RECEIPT_TIMEOUT_MS = 3000;

/** Offers an answer to the other tabs of this browser. Resolves to whether one was waiting for it. */
export async function passToOtherTabs(text: string): Promise<boolean> {
  const tabs = new BroadcastChannel(CHANNEL);
  const taken = await new Promise<boolean>((resolve) => {
    tabs.onmessage = ({ data }) => {
      if (data === RECEIPT) resolve(true);
    };
    setTimeout(resolve, RECEIPT_TIMEOUT_MS, false);
    tabs.postMessage(text);
  });
  tabs.close();
  return taken;
}

/**
 * Receives answers from other tabs until `until` aborts. `take` returns whether it accepted one.
 */
export function listenToOtherTabs(take: (text: string) => boolean, until: AbortSignal): void {
  const tabs = new BroadcastChannel(CHANNEL);
  tabs.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (typeof data === 'string' && take(data)) tabs.postMessage(RECEIPT);
  };
  until.addEventListener('abort', () => {
    tabs.close();
  });
}
