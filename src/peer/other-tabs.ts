// A phone's own camera opens an answer in a new tab, while the invitation waits in an old one.

const CHANNEL = 'battleship-pairing';
const RECEIPT = 'taken';
const PATIENCE_MS = 3000;

/** Offers an answer to the other tabs of this browser. Resolves to whether one was waiting for it. */
export async function passToOtherTabs(text: string): Promise<boolean> {
  const tabs = new BroadcastChannel(CHANNEL);
  const taken = await new Promise<boolean>((resolve) => {
    tabs.onmessage = ({ data }) => {
      if (data === RECEIPT) resolve(true);
    };
    setTimeout(resolve, PATIENCE_MS, false);
    tabs.postMessage(text);
  });
  tabs.close();
  return taken;
}

/** Hears answers from other tabs until the signal aborts. `take` says whether it wanted one. */
export function listenToOtherTabs(take: (text: string) => boolean, signal: AbortSignal): void {
  const tabs = new BroadcastChannel(CHANNEL);
  tabs.onmessage = ({ data }: MessageEvent<unknown>) => {
    if (typeof data === 'string' && take(data)) tabs.postMessage(RECEIPT);
  };
  signal.addEventListener('abort', () => {
    tabs.close();
  });
}
