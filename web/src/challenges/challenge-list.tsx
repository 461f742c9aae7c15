import type { VNode } from 'preact';
import { useAccount } from '../account/account';
import type { Challenge } from '../api';
import { useLatest } from '../hooks/use-answer';
import type { Topic } from '../live/hub';
import { useNews } from '../live/news';
import { useRulesets } from '../lobby/use-rulesets';
import { linkTo } from '../route';
import { CommandButton } from '../ui/form';
import { Problem } from '../ui/problem';
import { Section } from '../ui/sheet';
import { clockInWords, counted, listed } from '../words';
import { followChallenge } from './challenge-form';

const OPEN_CHALLENGES: Topic = { query: 'subscription { openChallenges { items { id } } }' };

export function rivalsOf({ invited, openSeats }: Challenge): string {
  return listed([
    ...invited,
    ...(openSeats > 0 ? [openSeats === 1 ? 'anybody' : `any ${counted(openSeats, 'player')}`] : []),
  ]);
}

/** What the reader can do about an open challenge. */
export function ChallengeAnswers({
  challenge,
  onChange,
}: {
  challenge: Challenge;
  onChange?: () => void;
}): VNode {
  const { me, client, askToSignIn } = useAccount();
  const { id, challenger, invited, accepted, openSeats } = challenge;
  if (!me) {
    return (
      <button type="button" onClick={() => askToSignIn('You need an account to accept a challenge.')}>
        Sign in to accept
      </button>
    );
  }
  if (challenger === me.name)
    return <CommandButton run={() => client.cancelChallenge(id).then(onChange)}>Cancel</CommandButton>;
  const [isInvited, hasAccepted] = [invited.includes(me.name), accepted.includes(me.name)];
  return (
    <>
      {(isInvited || hasAccepted) && (
        <CommandButton run={() => client.declineChallenge(id).then(onChange)}>
          {hasAccepted ? 'Leave' : 'Decline'}
        </CommandButton>
      )}
      {!hasAccepted && (isInvited || openSeats > 0) && (
        <CommandButton
          class="primary"
          run={() => client.acceptChallenge(id).then(followChallenge).then(onChange)}
        >
          Accept
        </CommandButton>
      )}
    </>
  );
}

export function ChallengeList(): VNode | null {
  const { key, client, news } = useAccount();
  const { nameOf } = useRulesets();
  const changes = useNews([OPEN_CHALLENGES]).count;
  const { last: page, error } = useLatest(`${key} ${news} ${changes}`, (signal) =>
    client.challenges({ limit: 50, signal }),
  );
  if (!page?.items.length) return null;
  return (
    <Section title="Challenges">
      <Problem error={error} />
      <ul class="rows">
        {page.items.map((challenge) => (
          <li key={challenge.id} class="line">
            <a href={linkTo({ challenge: challenge.id })}>
              <strong>{challenge.scenarioName}</strong>
              <small>{nameOf(challenge.ruleset)}</small>
            </a>
            <span>
              {challenge.challenger} challenges {rivalsOf(challenge)}
              <small>
                {clockInWords(challenge.clock)}
                {challenge.rated && ' · rated'}
              </small>
            </span>
            <span class="tools">
              <ChallengeAnswers challenge={challenge} />
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
