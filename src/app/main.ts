import '../ui/theme.css';
import { installDoubleTapGuard } from '../ui/parts/double-tap.ts';
import './shell/app-root.ts';

installDoubleTapGuard();
document.body.replaceChildren(document.createElement('bs-app'));
