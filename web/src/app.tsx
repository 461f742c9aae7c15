import type { VNode } from 'preact';
import { GamePage } from './game/game-page';
import { Lobby } from './lobby/lobby';
import { useRoute } from './route';

export function App(): VNode {
  const route = useRoute();
  return route ? <GamePage key={`${route.gameId} ${route.token ?? ''}`} {...route} /> : <Lobby />;
}
