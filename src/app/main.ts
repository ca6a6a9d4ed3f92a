import '../ui/theme.css';
import { showTheme } from '../ui/theme.ts';
import './app.ts';
import { guardDoubleTaps } from './double-tap.ts';

showTheme();
guardDoubleTaps();
document.body.replaceChildren(document.createElement('bs-app'));
