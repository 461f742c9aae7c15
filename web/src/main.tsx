import { render } from 'preact';
import { App } from './app';
import { ignoreRepeats } from './ui/repeats';

ignoreRepeats();
render(<App />, document.getElementById('page') ?? document.body);
