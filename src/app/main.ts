import '../ui/theme.css';
import { installDoubleTapGuard } from '../ui/parts/double-tap.ts';
import './shell/app-root.ts';

installDoubleTapGuard();
// In a browser that is too old, index.html goes on showing what the game needs.
if (document.documentElement.dataset.browser !== 'old')
  document.body.replaceChildren(document.createElement('bs-app'));
