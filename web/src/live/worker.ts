import { serve } from './hub';

addEventListener('connect', (event) => {
  if (event instanceof MessageEvent) event.ports.forEach(serve);
});
