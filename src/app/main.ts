import { showLanguage } from '../ui/language.ts';
import { installTapGuard } from '../ui/parts/tap-guard.ts';
import { parseRoute } from '../ui/routes.ts';
import { allowPageTranslators } from '../ui/text/translators.ts';
import '../ui/theme.css';
import './shell/app-root.ts';
import { fetchScreen } from './shell/screens.ts';

installTapGuard();
allowPageTranslators();
// In a browser that is too old, index.html keeps showing the browser requirements.
if (document.documentElement.dataset.browser !== 'old') {
  void showLanguage().then(() => {
    document.body.replaceChildren(document.createElement('bs-app'));
  });
  // Started now, so as not to wait for the language. The app asks again, and reports a failure.
  fetchScreen(parseRoute(location.hash).screen)?.catch(() => undefined);
}
