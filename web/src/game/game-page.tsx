import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAccount } from '../account/account';
import { hasCode, server, type Game } from '../api';
import { useAnswer } from '../hooks/use-answer';
import { linkTo } from '../route';
import { keepOwner, keepSeat, seatInvitedBy, tokenOf } from '../seating/kept';
import { Opening, Sheet } from '../ui/sheet';
import { inWords } from '../words';
import { LiveGame } from './live-game';

interface Props {
  gameId: string;
  /** Which of the seats that this browser keeps. It is no secret. */
  seat: string | null;
  /** From a link that has just been opened. */
  token: string | null;
}

const BAD_LINK = 'The link may have been cut off or replaced. Ask whoever sent it to send it again.';

/** Moves a link's token from the address to the browser's storage, so that sharing the page gives no seat away. */
function keepLink({ id, yourSeats: [seat] }: Game, token: string): boolean {
  const isKept = token.startsWith('tk_owner_')
    ? keepOwner(id, token)
    : token.startsWith('tk_seat_') && seat !== undefined && keepSeat(id, seat, token);
  if (isKept) location.replace(linkTo({ game: id, seat }));
  return isKept;
}

/** Finds the game, its rules, and the credential to play it with. */
function OpenedGame({ gameId, seat, token: linked }: Props): VNode {
  const { key } = useAccount();
  const { value: opened, error } = useAnswer(`${gameId} ${key}`, async (signal) => {
    const open = async (token: string | null): Promise<{ token: string | null; game: Game }> => ({
      token,
      game: await server.withToken(token ?? key).game(gameId, { signal }),
    });
    if (linked !== null && !/^[!-~]+$/.test(linked)) throw new Error(BAD_LINK);
    const kept = tokenOf(gameId, seat);
    // A kept token that has been replaced must not shut its holder out of watching.
    const { token, game } = await open(linked ?? kept).catch((thrown: unknown) => {
      if (linked !== null || kept === null || !hasCode(thrown, 'UNAUTHENTICATED')) throw thrown;
      return open(null);
    });
    if (linked !== null && keepLink(game, linked)) return null;
    const ruleset = await server.ruleset(game.ruleset, { signal });
    return { client: server.withToken(token ?? key), token, game, ruleset };
  });
  if (opened) return <LiveGame {...opened} />;
  const isUnknown = hasCode(error, 'NOT_FOUND', 'BAD_REQUEST', 'UNAUTHENTICATED');
  const advice =
    linked === null
      ? `${BAD_LINK} A private game opens only by a seat’s link, or for its accounts.`
      : BAD_LINK;
  return <Opening what="game" error={error} advice={isUnknown ? advice : undefined} />;
}

/** A host who only tries a friend's link must not take the friend's seat, and so start the clocks. */
export function GamePage(props: Props): VNode {
  const [isTaken, setTaken] = useState(false);
  const invited = seatInvitedBy(props.gameId, props.token);
  if (isTaken || invited === undefined) return <OpenedGame {...props} />;
  return (
    <Sheet>
      <div class="notice">
        <h1>This link is for the player of {inWords(invited)}</h1>
        <p>You made it to send to them. Whoever goes on from here plays their seat.</p>
        <button
          type="button"
          class="primary"
          onClick={() => location.replace(linkTo({ game: props.gameId }))}
        >
          Go to the game as yourself
        </button>
        <button type="button" onClick={() => setTaken(true)}>
          Play {inWords(invited)} in this browser
        </button>
      </div>
    </Sheet>
  );
}
