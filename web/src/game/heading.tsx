import type { VNode } from 'preact';
import { useConnected } from '../live/news';
import { Tags } from '../lobby/game-rows';
import { linkTo } from '../route';
import { SeatLinks } from '../seating/seat-links';
import { Dialog } from '../ui/dialog';
import { Facts, SelectField } from '../ui/fields';
import { FormButton, Opener } from '../ui/form';
import { Icon } from '../ui/icon';
import { Masthead } from '../ui/masthead';
import { clockInWords, inWords, listed, playerOf } from '../words';
import { useScene } from './context';
import { Judging } from './judging';
import { MakeOffer } from './offers';

function Briefing({ onClose }: { onClose: () => void }): VNode {
  const { present, ruleset } = useScene();
  const { scenarioName, briefing, seats, teams, clock, tournamentId } = present;
  return (
    <Dialog title={scenarioName} onClose={onClose}>
      <p class="briefing">{briefing}</p>
      <Facts
        facts={[
          ...seats.map((seat) => [inWords(seat.seat), playerOf(seat) ?? 'A person'] as const),
          ...teams.flatMap((team) =>
            team.seats.length > 1
              ? [[`Team: ${inWords(team.team)}`, listed(team.seats.map(inWords))] as const]
              : [],
          ),
          ['Clock', clockInWords(clock)],
        ]}
      />
      {tournamentId && <a href={linkTo({ tournament: tournamentId })}>Its tournament</a>}
      <details class="fold">
        <summary>The rules of {ruleset.name}</summary>
        <p>{ruleset.credit}</p>
        {ruleset.rules.map(({ id, source, text }) => (
          <p key={id}>
            {source !== 'SHEET' && <strong>{source === 'HOUSE' ? 'House rule. ' : 'Ruling. '}</strong>}
            {text}
          </p>
        ))}
      </details>
    </Dialog>
  );
}

/** It does not wait for a move that is being sent. */
function Resign(): VNode | null {
  const { present, client, advance } = useScene();
  const seats = present.yourSeats.filter((seat) => !present.state.out?.includes(seat));
  const [first] = seats;
  if (first === undefined || present.result) return null;
  return (
    <FormButton
      class="quiet"
      label="Resign"
      text={
        <>
          <Icon name="flag" />
          <span>Resign</span>
        </>
      }
      title={seats.length === 1 ? `Resign as ${inWords(first)}?` : 'Resign?'}
      verb="Give up the game"
      onSubmit={(field) => client.resign(present.id, { seat: field('seat') || first }).then(advance)}
    >
      <p>You lose, and it cannot be taken back.</p>
      {seats.length > 1 && (
        <SelectField label="Seat" name="seat" choices={seats.map((seat) => [seat, inWords(seat)])} />
      )}
    </FormButton>
  );
}

export function Heading(): VNode {
  const { present, isPast, ruleset } = useScene();
  const standing = !useConnected()
    ? 'Offline'
    : isPast
      ? 'History'
      : present.result
        ? 'Finished'
        : present.paused
          ? 'Paused'
          : 'Live';
  return (
    <Masthead gameId={present.id}>
      <h1>
        {present.scenarioName} <small title={ruleset.credit}>{ruleset.name}</small>
      </h1>
      <Tags game={present} />
      <span class={`pill ${standing.toLowerCase()}`}>
        <span>{standing}</span>
      </span>
      <Opener class="quiet" label="Briefing" dialog={(close) => <Briefing onClose={close} />}>
        <Icon name="info" />
        <span>Briefing</span>
      </Opener>
      <Opener
        class="quiet"
        label="Links"
        dialog={(close) => (
          <Dialog title="Links to this game" onClose={close}>
            <SeatLinks game={present} />
          </Dialog>
        )}
      >
        <Icon name="link" />
        <span>Links</span>
      </Opener>
      <Judging />
      <MakeOffer />
      <Resign />
    </Masthead>
  );
}
