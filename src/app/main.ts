import '../ui/theme.css';
import './app.ts';
import { guardDoubleTaps } from './double-tap.ts';

guardDoubleTaps();
document.body.replaceChildren(document.createElement('bs-app'));
