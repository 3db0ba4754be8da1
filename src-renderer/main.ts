import '@fontsource-variable/fraunces';
import '@fontsource-variable/inter';
import './app/theme.css';
import './app/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { loadSettings } from './app/settings.svelte';
import { restoreDraft } from './app/workbook/draft.svelte';

await Promise.all([loadSettings(), restoreDraft()]);
mount(App, { target: document.body });
