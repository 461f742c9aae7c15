import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAccount } from '../account/account';
import { hasCode, once } from '../api';
import { useLatest } from '../hooks/use-answer';
import { useNews } from '../live/news';
import { CommandButton, FormButton } from '../ui/form';
import { Problem } from '../ui/problem';
import { Opening, Sheet } from '../ui/sheet';
import { clockInWords, counted, listed } from '../words';
import { Entrants } from './entrants';
import type { EventProps } from './event';
import { judges, ownEntrant } from './roles';
import { Rounds, StartRound } from './rounds';
import { Standings } from './standings';
import { formatOf, Progress } from './tournament-list';

const UPDATES = 'subscription ($id: ID!) { tournamentUpdates(id: $id) { version } }';

function Entry({ tournament, client, own, refresh }: EventProps): VNode | null {
  const { me, askToSignIn } = useAccount();
  const { id, registration } = tournament;
  if (own) {
    return own.withdrawn ? null : (
      <FormButton
        text="Withdraw"
        title="Withdraw?"
        verb="Leave the tournament"
        onSubmit={() => client.withdrawEntrant(id, own.id).then(refresh)}
      >
        <p>You are not paired again, and you lose a game that you are playing.</p>
      </FormButton>
    );
  }
  if (registration !== 'OPEN') return null;
  return me ? (
    <CommandButton
      run={() => once({ enter: id }, (_, options) => client.enterTournament(id, {}, options)).then(refresh)}
    >
      Enter as {me.name}
    </CommandButton>
  ) : (
    <button type="button" onClick={() => askToSignIn('You need an account to enter a tournament.')}>
      Sign in to enter
    </button>
  );
}

export function TournamentPage({ id }: { id: string }): VNode {
  const { me, key, client } = useAccount();
  const [changes, setChanges] = useState(0);
  const news = useNews([{ query: UPDATES, variables: { id } }]).count;
  const { last: tournament, error } = useLatest(`${key} ${news} ${changes}`, (signal) =>
    client.tournament(id, { signal }),
  );
  if (!tournament) {
    const advice =
      'The link may have been cut off, so ask for it again. A private tournament opens only for its accounts.';
    return (
      <Opening
        what="tournament"
        error={error}
        advice={hasCode(error, 'NOT_FOUND', 'BAD_REQUEST') ? advice : undefined}
      />
    );
  }
  const { name, status, rounds, entrants, games, standings } = tournament;
  const refresh = (): void => setChanges((before) => before + 1);
  const event = {
    tournament,
    client,
    refresh,
    isJudge: judges(me, key, tournament),
    own: ownEntrant(me, tournament),
  };
  const isBetweenRounds = status !== 'FINISHED' && rounds.every(({ finished }) => finished);
  const winners =
    status === 'FINISHED' ? standings.filter(({ rank }) => rank === 1).map((each) => each.name) : [];
  const facts = [
    formatOf(tournament),
    games[0] && clockInWords(games[0].clock),
    counted(entrants.length, 'entrant'),
  ];
  return (
    <Sheet title={name}>
      <h1>{name}</h1>
      <p class="lede">
        {winners.length > 0 && <strong>Won by {listed(winners)}. </strong>}
        {facts.filter(Boolean).join(' · ')}
      </p>
      <div class="tools">
        <Progress tournament={tournament} />
        {event.isJudge && isBetweenRounds && <StartRound {...event} />}
        {event.isJudge && isBetweenRounds && rounds.length > 0 && (
          <FormButton
            text="End it early"
            title="End the tournament?"
            verb="End it now"
            onSubmit={() => client.finishTournament(id).then(refresh)}
          >
            <p>The standings become final, and no further round is played.</p>
          </FormButton>
        )}
        {status !== 'FINISHED' && <Entry {...event} />}
      </div>
      <Problem error={error} />
      {rounds.length > 0 && <Rounds {...event} />}
      {rounds.length > 0 && <Standings {...event} />}
      {(rounds.length === 0 || (event.isJudge && status !== 'FINISHED')) && <Entrants {...event} />}
    </Sheet>
  );
}
