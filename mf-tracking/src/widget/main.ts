import { addWidget } from './add-widget';

if (document.currentScript instanceof HTMLScriptElement) addWidget(document.currentScript);
