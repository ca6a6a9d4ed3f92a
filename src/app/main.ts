import { showLanguage } from '../ui/language.ts';
import { installTapGuard } from '../ui/parts/tap-guard.ts';
import { allowPageTranslators } from '../ui/text/translators.ts';
import '../ui/theme.css';
import './shell/app-root.ts';

installTapGuard();
allowPageTranslators();
// In a browser that is too old, index.html keeps showing the browser requirements.
if (document.documentElement.dataset.browser !== 'old')
  void showLanguage().then(() => {
    document.body.replaceChildren(document.createElement('bs-app'));
  });
