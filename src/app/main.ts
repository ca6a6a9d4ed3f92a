import { loadPageLanguage } from '../ui/language.ts';
import { installTapGuard } from '../ui/parts/tap-guard.ts';
import { parseRoute } from '../ui/routes.ts';
import { allowPageTranslators } from '../ui/text/translators.ts';
import '../ui/theme.css';
import './shell/app-root.ts';
import { fetchScreen } from './shell/screens.ts';

// Drops accidental taps, such as the second tap of a double tap.
installTapGuard();
allowPageTranslators();
// In a browser that is too old, index.html keeps showing the browser requirements.
if (document.documentElement.dataset.browser !== 'old') {
  // The app is shown once the messages in the player's language have loaded.
  void loadPageLanguage().then(() => {
    document.body.replaceChildren(document.createElement('bs-app'));
  });
  // The first screen's download starts now, without waiting for the language. A failure is ignored
  // here, because `bs-app` fetches the screen again and reports it.
  fetchScreen(parseRoute(location.hash).screen)?.catch(() => undefined);
}
