import type { Installation } from '../ui/services.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Reports how the app can be installed, now and whenever that changes. */
export function watchInstallOffer(report: (offer: Installation['offer']) => void): void {
  // iPads call themselves Macs, but Macs have no touch screen.
  const { userAgent, maxTouchPoints } = navigator;
  const ios =
    /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Mac') && maxTouchPoints > 1);
  if (ios && !matchMedia('(display-mode: standalone)').matches) report('by-hand');

  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    report(() => {
      // A prompt can be shown once. The browser sends another if the player declines.
      report(undefined);
      void (event as InstallPrompt).prompt();
    });
  });
  addEventListener('appinstalled', () => {
    report(undefined);
  });
}
