import type { VNode } from 'preact';
import { may, useAccount } from '../account/account';
import { server, type Adjudication, type Client } from '../api';
import { useAnswer } from '../hooks/use-answer';
import { keepInvitation, keepSeat, ownerTokenOf, ownSeatsOf } from '../seating/kept';
import { judges } from '../tournaments/roles';
import { Dialog } from '../ui/dialog';
import { SelectField, type Choice } from '../ui/fields';
import { CommandButton, FormButton, Opener } from '../ui/form';
import { Icon } from '../ui/icon';
import { seatInWords } from '../words';
import { useScene } from './context';

/** The credential that has the owner's powers over this game, if the reader has one. */
function useOwner(): Client | null {
  const { me, key, client } = useAccount();
  const { id, owner, tournamentId, yourSeats } = useScene().present;
  const { value: tournament } = useAnswer(tournamentId && `${tournamentId} ${key}`, (signal) =>
    client.tournament(tournamentId ?? '', { signal }),
  );
  const token = ownerTokenOf(id);
  if (token) return server.withToken(token);
  if (tournamentId)
    return tournament && yourSeats.length === 0 && judges(me, key, tournament) ? client : null;
  return may(me, 'ORGANISE') && owner === me?.name ? client : null;
}

const OTHER_OUTCOMES: readonly Choice<Adjudication['outcome']>[] = [
  ['DRAW', 'A draw'],
  ['LOSS', 'Everybody loses'],
  ['ABORT', 'No result: abort it'],
];

function NoteField(): VNode {
  return (
    <label>
      Why, for the log
      <input name="note" required maxLength={200} />
    </label>
  );
}

function Adjudicate({ owner }: { owner: Client }): VNode {
  const { present, advance } = useScene();
  const sides =
    present.teams.length > 0
      ? present.teams
      : present.seats.map(({ seat }) => ({ team: seat, seats: [seat] }));
  const rule = (choice: string, note: string): Promise<void> => {
    const outcome = OTHER_OUTCOMES.find(([each]) => each === choice)?.[0] ?? 'WIN';
    const winners = outcome === 'WIN' ? sides[Number(choice)]?.seats : undefined;
    return owner.adjudicate(present.id, { outcome, winners, note }).then(advance);
  };
  return (
    <FormButton
      text={present.result ? 'Correct the result' : 'Decide the game'}
      title="Adjudicate"
      verb="Record the result"
      onSubmit={(field) => rule(field('outcome'), field('note'))}
    >
      <SelectField
        label="Result"
        name="outcome"
        choices={[
          ...sides.map(({ team }, index): Choice => [
            String(index),
            `Victory for ${seatInWords(present, team)}`,
          ]),
          ...OTHER_OUTCOMES,
        ]}
      />
      <NoteField />
    </FormButton>
  );
}

function Powers({ owner }: { owner: Client }): VNode {
  const { game, present, isPast, advance } = useScene();
  const { id, paused, clock, seats, result } = present;
  const choicesOf = (some: typeof seats): Choice[] =>
    some.map(({ seat }) => [seat, seatInWords(present, seat)]);
  const linked = seats.filter(
    ({ seat, account, bot }) => !account && !bot && !present.yourSeats.includes(seat),
  );
  const replace = async (seat: string): Promise<void> => {
    const replaced = await owner.replaceSeatToken(id, seat);
    (ownSeatsOf(id).has(seat) ? keepSeat : keepInvitation)(id, seat, replaced.token);
    advance(replaced);
  };
  return (
    <div class="stack">
      {!result && (
        <CommandButton run={() => (paused ? owner.resume(id) : owner.pause(id)).then(advance)}>
          {paused ? 'Resume the game' : 'Pause the game'}
        </CommandButton>
      )}
      {!result && clock && (
        <FormButton
          text="Add time"
          title="Add time"
          verb="Add it"
          onSubmit={(field) =>
            owner
              .addTime(id, { seat: field('seat'), ms: Math.round(Number(field('minutes')) * 60_000) })
              .then(advance)
          }
        >
          <SelectField label="Seat" name="seat" choices={choicesOf(seats)} />
          <label>
            Minutes
            <input name="minutes" type="number" required min={0.25} step={0.25} defaultValue="5" />
          </label>
        </FormButton>
      )}
      {!result && linked.length > 0 && (
        <FormButton
          text="Replace a seat’s link"
          title="Replace a link"
          verb="Replace it"
          onSubmit={(field) => replace(field('seat'))}
        >
          <p>The old link stops working at once. The new one will be under Links.</p>
          <SelectField label="Seat" name="seat" choices={choicesOf(linked)} />
        </FormButton>
      )}
      {!result && present.version > 0 && (
        <FormButton
          text="Take moves back"
          title="Take moves back"
          verb="Rewind the game"
          onSubmit={(field) =>
            owner.rewind(id, { toVersion: Number(field('version')), note: field('note') }).then(advance)
          }
        >
          <label>
            To how it stood after move
            <input
              name="version"
              type="number"
              required
              min={0}
              max={present.version - 1}
              defaultValue={String(isPast ? game.version : present.version - 1)}
            />
          </label>
          <NoteField />
        </FormButton>
      )}
      <Adjudicate owner={owner} />
    </div>
  );
}

/** For a game's owner, and for the judges of its tournament. */
export function Judging(): VNode | null {
  const owner = useOwner();
  return (
    owner && (
      <Opener
        class="quiet"
        label="Manage"
        dialog={(close) => (
          <Dialog title="Manage this game" onClose={close}>
            <p>Whatever you do here goes into the log, where the players see it.</p>
            <Powers owner={owner} />
          </Dialog>
        )}
      >
        <Icon name="gavel" />
        <span>Manage</span>
      </Opener>
    )
  );
}
