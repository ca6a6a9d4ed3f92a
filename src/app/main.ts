import '../ui/theme.css';
import './app.ts';

document.body.replaceChildren(document.createElement('bs-app'));
