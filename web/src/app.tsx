import type { VNode } from 'preact';
import { AccountPage } from './account/account-page';
import { AccountProvider } from './account/provider';
import { ChallengePage } from './challenges/challenge-page';
import { GamePage } from './game/game-page';
import { Lobby } from './lobby/lobby';
import { Ratings } from './lobby/ratings';
import { useRoute } from './route';
import { TournamentList } from './tournaments/tournament-list';
import { TournamentPage } from './tournaments/tournament-page';

function Screen({ route }: { route: URLSearchParams }): VNode {
  const [game, challenge, tournament] = ['game', 'challenge', 'tournament'].map((name) => route.get(name));
  if (game) return <GamePage gameId={game} seat={route.get('seat')} token={route.get('token')} />;
  if (challenge) return <ChallengePage id={challenge} />;
  if (tournament) return <TournamentPage id={tournament} />;
  if (route.has('tournaments')) return <TournamentList />;
  if (route.has('ratings')) return <Ratings />;
  return route.has('account') ? <AccountPage /> : <Lobby />;
}

export function App(): VNode {
  const route = useRoute();
  return (
    <AccountProvider>
      <Screen key={route.toString()} route={route} />
    </AccountProvider>
  );
}
