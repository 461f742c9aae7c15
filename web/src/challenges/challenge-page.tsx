import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAccount } from '../account/account';
import { hasCode } from '../api';
import { useLatest } from '../hooks/use-answer';
import { POLL_MS, useTick } from '../hooks/use-tick';
import { useRulesets } from '../lobby/use-rulesets';
import { valueInWords } from '../orders/wording';
import { linkTo } from '../route';
import { CopyField, Facts } from '../ui/fields';
import { Opening, Sheet } from '../ui/sheet';
import { clockInWords, inWords, listed, playerOf, timeInWords } from '../words';
import { ChallengeAnswers, rivalsOf } from './challenge-list';

/** Waits for a challenge's players, and then goes to its game. */
export function ChallengePage({ id }: { id: string }): VNode {
  const { me, key, client, news } = useAccount();
  const { nameOf } = useRulesets();
  const [changes, setChanges] = useState(0);
  const { last: challenge, error } = useLatest(`${key} ${news} ${changes} ${useTick(POLL_MS)}`, (signal) =>
    client.challenge(id, { signal }),
  );
  const gameId = challenge?.gameId;
  useEffect(() => {
    if (gameId) location.replace(linkTo({ game: gameId }));
  }, [gameId]);
  if (!challenge) {
    const isUnknown = hasCode(error, 'NOT_FOUND', 'BAD_REQUEST');
    const advice =
      'The link may have been cut off, so ask for it again. If it was sent to your account, sign in.';
    return <Opening what="challenge" error={error} advice={isUnknown ? advice : undefined} />;
  }
  const { challenger, status, accepted, seats, options } = challenge;
  const isWaiting = me !== null && [challenger, ...accepted].includes(me.name);
  return (
    <Sheet title={`Challenge: ${challenge.scenarioName}`}>
      <div class="slip panel">
        <h1>
          {challenge.scenarioName} <small>{nameOf(challenge.ruleset)}</small>
        </h1>
        <p role="status">
          {status !== 'OPEN'
            ? `This challenge ${status === 'EXPIRED' ? 'has' : 'was'} ${status.toLowerCase()}.`
            : isWaiting
              ? `Waiting for ${rivalsOf(challenge)} to accept. The game opens here when its seats are full.`
              : `${challenger} challenges ${rivalsOf(challenge)}.`}
        </p>
        <Facts
          facts={[
            ...seats.map((seat) => [inWords(seat.seat), playerOf(seat) ?? 'Drawn by lot'] as const),
            ...Object.entries(options ?? {}).map(
              ([name, value]) => [inWords(name), valueInWords(name, value)] as const,
            ),
            ['Clock', clockInWords(challenge.clock)],
            ['Rated', challenge.rated ? 'Yes' : 'No'],
            ['Players so far', listed([...new Set([challenger, ...accepted])])],
            ['Open until', timeInWords(challenge.expiresAt)],
          ]}
        />
        {status === 'OPEN' && isWaiting && (
          <CopyField label="The link to this challenge" text={linkTo({ challenge: id })} />
        )}
        <div class="tools">
          {status === 'OPEN' ? (
            <ChallengeAnswers challenge={challenge} onChange={() => setChanges(changes + 1)} />
          ) : (
            <a class="button" href="#">
              See all games
            </a>
          )}
        </div>
      </div>
    </Sheet>
  );
}
