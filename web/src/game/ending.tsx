import type { VNode } from 'preact';
import { useAccount } from '../account/account';
import { once, type Result } from '../api';
import { followChallenge } from '../challenges/challenge-form';
import { recordOf } from '../json';
import { linkTo } from '../route';
import { NewGame } from '../seating/new-game';
import { Facts } from '../ui/fields';
import { CommandButton, Opener } from '../ui/form';
import { inWords, ownFateOf, rounded } from '../words';
import { useScene } from './context';

function PlayAgain(): VNode {
  const { me, client } = useAccount();
  const { present, entries } = useScene();
  const { id, seats, origin, scenarioName, tournamentId } = present;
  if (tournamentId) {
    return (
      <a class="button primary" href={linkTo({ tournament: tournamentId })}>
        To the tournament
      </a>
    );
  }
  // The API's rematch is a challenge, which only accounts and bots can have a part in.
  if (
    origin !== 'FORK' &&
    seats.some(({ account }) => account === me?.name) &&
    seats.every(({ account, bot }) => account ?? bot)
  ) {
    const ask = (): Promise<void> =>
      once({ rematch: id }, (_, options) => client.rematch(id, options)).then(followChallenge);
    return (
      <CommandButton class="primary" run={ask}>
        Rematch
      </CommandButton>
    );
  }
  const scenario = recordOf(recordOf(entries[0]?.events[0]?.setup).scenario);
  return (
    <Opener
      class="primary"
      dialog={(close) => <NewGame title={scenarioName} scenario={scenario} onClose={close} />}
    >
      {present.yourSeats.length > 0 ? 'Play again' : 'Play this scenario'}
    </Opener>
  );
}

export function Ending({ result }: { result: Result }): VNode {
  const fate = ownFateOf(useScene().present, result);
  return (
    <>
      <p>
        {fate && <strong>You {fate}. </strong>}
        {result.text}
      </p>
      <Facts
        facts={result.scores.map(({ seat, label, value }) => [`${inWords(seat)} · ${label}`, rounded(value)])}
      />
      <div class="tools">
        <PlayAgain />
        <a class="button" href="#">
          All games
        </a>
      </div>
    </>
  );
}
