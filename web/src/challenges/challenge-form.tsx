import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { accountName, useAccount } from '../account/account';
import { once, type Challenge, type ScenarioSource } from '../api';
import { linkTo } from '../route';
import { BOTS, botNamed, ClockField, clockIn } from '../seating/arrangements';
import { CheckField, Select } from '../ui/fields';
import { Form, type Fields } from '../ui/form';
import { inWords } from '../words';

/** To its game if it has one, and otherwise to the page that waits for it. */
export function followChallenge({ id, gameId }: Challenge): void {
  location.assign(linkTo(gameId ? { game: gameId } : { challenge: id }));
}

export function ChallengeForm({
  source,
  seats,
}: {
  source: ScenarioSource;
  seats: readonly string[];
}): VNode {
  const { client } = useAccount();
  const [rival, setRival] = useState('ANYBODY');
  const [seat, setSeat] = useState('');
  const isSolo = seats.length === 1;
  const send = async (field: Fields): Promise<void> => {
    const [clock, rated] = [clockIn(field), field('rated') !== ''];
    if (rated && !clock) throw new Error('A rated game needs a clock.');
    if (rated && clock?.onTimeout === 'AUTO')
      throw new Error('A rated game cannot have a clock that passes for you.');
    const request = {
      ...source,
      clock,
      rated,
      seat: seat || undefined,
      bot: botNamed(rival),
      opponents:
        rival === 'ACCOUNT' ? field('opponents').split(',').map(accountName).filter(Boolean) : undefined,
      private: rival === 'LINK' || field('private') !== '',
    };
    followChallenge(await once(request, (body, options) => client.createChallenge(body, options)));
  };
  return (
    <Form verb={isSolo || botNamed(rival) ? 'Start' : 'Send the challenge'} onSubmit={send}>
      {!isSolo && (
        <>
          <div class="row">
            <Select
              label="Opponent"
              choices={[
                ['ANYBODY', 'Anybody in the lobby'],
                ['LINK', 'A friend, by a link'],
                ['ACCOUNT', 'An account'],
                ...BOTS,
              ]}
              value={rival}
              onChange={setRival}
            />
            {rival === 'ACCOUNT' && (
              <input
                name="opponents"
                required
                aria-label="The account's name"
                placeholder={seats.length > 2 ? 'Names, with commas' : 'Its name'}
              />
            )}
          </div>
          <Select
            label="Your side"
            choices={[['', 'Drawn by lot'], ...seats.map((each) => [each, inWords(each)] as const)]}
            value={seat}
            onChange={setSeat}
          />
        </>
      )}
      <ClockField />
      {seats.length === 2 && seat === '' && !source.options && (
        <CheckField name="rated">Rated: it needs a clock</CheckField>
      )}
      {rival !== 'LINK' && (isSolo || rival !== 'ANYBODY') && (
        <CheckField name="private">Private: only the players can see it</CheckField>
      )}
    </Form>
  );
}
