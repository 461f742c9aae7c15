import type { VNode } from 'preact';
import type { Game } from '../api';
import { Dialog } from '../ui/dialog';
import { CommandButton, Opener } from '../ui/form';
import { Icon } from '../ui/icon';
import { inWords, listed, seatInWords } from '../words';
import { useScene } from './context';

type Offer = Game['offers'][number];

const PROPOSALS = {
  DRAW: 'Offer a draw',
  TAKEBACK: 'Ask to take my last move back',
  ABORT: 'Offer to abort, with no result',
} as const;

function termsOf({ kind, toVersion }: Offer): string {
  return { DRAW: 'a draw', ABORT: 'to abort the game', TAKEBACK: `to go back to move ${toVersion}` }[kind];
}

export function MakeOffer(): VNode | null {
  const { present, client, advance } = useScene();
  const { id, offerKinds, yourSeats, result, state } = present;
  const seat = yourSeats.find((each) => !state.out?.includes(each));
  if (seat === undefined || result || offerKinds.length === 0) return null;
  const dialog = (close: () => void): VNode => (
    <Dialog title="Make an offer" onClose={close}>
      <p>The other players must all accept it. It lapses at the next move, and stops no clock.</p>
      <div class="stack">
        {offerKinds.map((kind) => (
          <CommandButton
            key={kind}
            run={() => client.makeOffer(id, { kind, seat }).then(advance).then(close)}
          >
            {PROPOSALS[kind]}
          </CommandButton>
        ))}
      </div>
    </Dialog>
  );
  return (
    <Opener class="quiet" label="Offer" dialog={dialog}>
      <Icon name="hand" />
      <span>Offer</span>
    </Opener>
  );
}

/** An answer names the offer that was shown, so it cannot be taken for one to a later offer. */
export function OpenOffer({ offer }: { offer: Offer }): VNode {
  const { present, client, advance } = useScene();
  const { id, yourSeats, version } = present;
  const asked = offer.awaiting.find((seat) => yourSeats.includes(seat));
  const isOwn = yourSeats.includes(offer.seat);
  const answer = { kind: offer.kind, expectedVersion: version, seat: asked ?? offer.seat };
  return (
    <div class="halt stack" role="group" aria-label="An open offer">
      <p>
        {isOwn ? 'You offer' : `${seatInWords(present, offer.seat)} offers`} {termsOf(offer)}.
        {asked === undefined && ` It waits for ${listed(offer.awaiting.map(inWords))}.`}
      </p>
      {(asked !== undefined || isOwn) && (
        <div class="tools">
          {asked !== undefined && (
            <CommandButton class="primary" run={() => client.acceptOffer(id, answer).then(advance)}>
              Accept
            </CommandButton>
          )}
          <CommandButton run={() => client.declineOffer(id, answer).then(advance)}>
            {asked === undefined ? 'Withdraw' : 'Decline'}
          </CommandButton>
        </div>
      )}
    </div>
  );
}
