import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { accountName, useAccount } from '../account/account';
import { hasCode, type ForkRequest, type Game, type SeatRequest } from '../api';
import { CheckField, Select, type Choice } from '../ui/fields';
import { Form, type Fields } from '../ui/form';
import { inWords } from '../words';
import { BOTS, botNamed, ClockField, clockIn, type Bot } from './arrangements';
import { invitationsOf, linkToGame } from './kept';
import { SeatLinks } from './seat-links';
import { startGame, type Source } from './start';

type Sitter = 'YOU' | 'LINK' | 'ACCOUNT' | Bot;

interface Props {
  seats: readonly string[];
  /** By default, the first. */
  ownSeat?: string;
  isPrivate?: boolean;
  /** What to ask with where nobody is signed in. */
  token?: string | null;
  sourceOf: (arrangements: Omit<ForkRequest, 'version'>) => Source;
  onCreated?: () => void;
}

/** Seats a new game or a fork. It goes straight there, unless there are links to send. */
export function SeatingForm({
  seats,
  ownSeat = seats[0],
  isPrivate,
  token = null,
  sourceOf,
  onCreated,
}: Props): VNode {
  const { me, key, askToSignIn } = useAccount();
  const [chosen, choose] = useState<ReadonlyMap<string, Sitter>>(new Map());
  const [created, setCreated] = useState<Game | null>(null);
  const sitterOf = (seat: string): Sitter => chosen.get(seat) ?? (seat === ownSeat ? 'YOU' : 'HEURISTIC');
  const sitters: Choice<Sitter>[] = [['YOU', 'You'], ['LINK', 'A friend, by a link'], ...BOTS];
  if (me) sitters.splice(2, 0, ['ACCOUNT', 'Another account']);

  const requestOf = (seat: string, field: Fields): SeatRequest => {
    const [sitter, name] = [sitterOf(seat), field(`name ${seat}`)];
    if (sitter === 'ACCOUNT') return { seat, account: accountName(name) };
    if (sitter === 'YOU' && me) return { seat, account: me.name };
    return { seat, bot: botNamed(sitter), player: name || undefined };
  };
  const start = async (field: Fields): Promise<void> => {
    const source = sourceOf({
      seats: seats.map((seat) => requestOf(seat, field)),
      clock: clockIn(field),
      private: field('private') !== '',
    });
    const ownSeats = seats.filter((seat) => sitterOf(seat) === 'YOU');
    try {
      const { game } = await startGame({ ...source, ownSeats, token: key ?? token });
      if (invitationsOf(game.id).size === 0) location.assign(linkToGame(game));
      else {
        setCreated(game);
        onCreated?.();
      }
    } catch (error) {
      if (key !== null || !hasCode(error, 'UNAUTHENTICATED', 'FORBIDDEN')) throw error;
      askToSignIn('On this server, you need an account to start a game.');
    }
  };

  if (created) {
    return (
      <>
        <SeatLinks game={created} />
        <a class="button primary" href={linkToGame(created)}>
          Go to the game
        </a>
      </>
    );
  }
  return (
    <Form verb="Start" onSubmit={start}>
      {seats.map((seat) => {
        const sitter = sitterOf(seat);
        return (
          <div key={seat} class="row">
            <Select
              label={inWords(seat)}
              choices={sitters}
              value={sitter}
              onChange={(changed) => choose(new Map(chosen).set(seat, changed))}
            />
            {!botNamed(sitter) && !(sitter === 'YOU' && me) && (
              <input
                name={`name ${seat}`}
                aria-label={`Name of the player of ${inWords(seat)}`}
                placeholder={sitter === 'ACCOUNT' ? 'Its name' : 'Name (optional)'}
                required={sitter === 'ACCOUNT'}
                maxLength={200}
              />
            )}
          </div>
        );
      })}
      <ClockField />
      <CheckField name="private" isOn={isPrivate}>
        Private: only those with a seat can see it
      </CheckField>
    </Form>
  );
}
