import type { BotKind } from '../../bots';
import type { Action } from '../../kernel/actions';
import type { Result } from '../../kernel/state';
import { badField, Failure } from '../../match/failure';
import { gameFinished, requireLegal, requireSeat } from '../../match/judging';
import type { Encoding, Seen } from '../encoding/encoding';
import { observationsOf, type Observations } from '../encoding/observations';
import { GameState } from '../game-state';
import type { Held } from './session';

/** Bots that play this long with no decision for the caller have found a game that does not end. */
const MOST_BOT_MOVES = 100_000;
const MOST_RESTARTS = 20;

export type Bots = ReadonlyMap<string, BotKind>;

/** An action, its index in an encoding, or null for no move. */
export type Move = Action | number | null;

/** The first awaited seat that the caller plays. */
export function seatOfCaller({ awaiting }: GameState, bots: Bots): string | undefined {
  return awaiting.find(({ seat }) => !bots.has(seat))?.seat;
}

export function seenBy(game: GameState, seat: string, encoding: Encoding): Seen {
  const { referee, state } = GameState.partsOf(game);
  if (referee !== encoding.referee)
    throw badField(`is for ${encoding.layout.ruleset}, and the state is of ${game.ruleset}`, 'encoding');
  requireSeat(encoding.layout.seats, seat, 'seat');
  const seen = {
    seat,
    view: referee.view(state, seat),
    awaited: referee.awaited(state, seat),
    actions: referee.legalActions(state, seat),
  };
  encoding.requireFit(seen.view);
  return seen;
}

/** Where the caller has no decision, the observer is the first seat that it plays. */
export function observe(games: readonly Held[], encoding: Encoding, bots: Bots, seat?: string): Observations {
  const asked: Pick<Seen, 'seat' | 'actions'>[] = [];
  const observations = observationsOf(encoding, games, ({ game }) => {
    const observer = seat ?? seatOfCaller(game, bots) ?? game.seats.find((each) => !bots.has(each));
    const seen = seenBy(game, observer ?? game.seats[0] ?? '', encoding);
    asked.push({ seat: seen.seat, actions: seen.actions });
    return seen;
  });
  games.forEach((held, n) => {
    const [seen, indices] = [asked[n], observations.legal[n]];
    held.listed = seen && indices && { encoding, seat: seen.seat, actions: seen.actions, indices };
  });
  return observations;
}

function actionAt(held: Held, seat: string, index: number, encoding: Encoding | undefined): Action {
  if (!encoding) throw badField('is needed to read an index', 'encoding');
  if (held.listed?.encoding !== encoding || held.listed.seat !== seat)
    observe([held], encoding, new Map(), seat);
  const action = held.listed?.actions[held.listed.indices.indexOf(index)];
  if (action) return action;
  throw new Failure('ILLEGAL_ACTION', `The index ${index} is not in the action mask of the ${seat} seat.`);
}

/** Judges a move, and gives what plays it. */
function prepare(held: Held, move: Move, bots: Bots, encoding: Encoding | undefined): () => void {
  for (const seat of bots.keys()) requireSeat(held.game.seats, seat, 'bots');
  // Otherwise a game that does not fit the encoding would be found out only after the moves were made.
  if (encoding && held.listed?.encoding !== encoding) observe([held], encoding, bots);
  if (move === null) return () => undefined;
  const seat = seatOfCaller(held.game, bots);
  if (seat === undefined)
    throw held.game.result
      ? gameFinished()
      : new Failure('NOT_YOUR_TURN', 'Only bots are awaited. Send null.');
  const { referee, state } = GameState.partsOf(held.game);
  const action =
    typeof move === 'number'
      ? actionAt(held, seat, move, encoding)
      : requireLegal(referee, state, move, seat);
  return () => referee.apply(state, action, held.dice, seat);
}

/** Bots move until the caller is awaited, or the game is over. */
function playBots({ game, dice }: Held, bots: Bots): void {
  const { referee, state } = GameState.partsOf(game);
  for (let moves = 0; !state.result && seatOfCaller(game, bots) === undefined; moves++) {
    if (moves === MOST_BOT_MOVES)
      throw new Failure('TOO_LARGE', `The bots made ${moves} moves, and the game did not end.`);
    const seat = referee.seatToAct(state);
    const bot = bots.get(seat) ?? 'RANDOM';
    // RANDOM needs no state of its own to think in, and making one would cost more than the move.
    const action =
      bot === 'RANDOM'
        ? dice.pick(referee.legalActions(state, seat))
        : game.chooseAction(bot, { seat, seed: dice.next() });
    referee.apply(state, action, dice, seat);
  }
}

/**
 * Makes one move in each game, and lets the bots answer. If any move is refused, none is made.
 *
 * @returns The result of each game that is over.
 */
export function step(
  games: readonly Held[],
  moves: readonly Move[],
  bots: Bots,
  encoding?: Encoding,
): (Result | null)[] {
  if (moves.length !== games.length) throw badField('must have one item for each state', 'actions');
  if (new Set(games).size < games.length) throw badField('must not hold a state twice', 'states');
  const plays = games.map((held, n) => {
    try {
      return prepare(held, moves[n] ?? null, bots, encoding);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      throw new Failure(error.code, `actions[${n}]: ${error.message}`, { ...error.particulars, step: n });
    }
  });
  return games.map((held, n) => {
    held.listed = undefined;
    plays[n]?.();
    playBots(held, bots);
    return held.game.result;
  });
}

/** Once a game is over: for each seat, 1 if it won, -1 if it lost or is out, and 0 for a draw. */
export function rewardsOf(game: GameState, { layout }: Encoding): number[] | null {
  return GameState.partsOf(game).state.result && layout.seats.map((seat) => 2 * game.evaluate(seat) - 1);
}

/** Puts a new game in the place of one that is over. Its dice roll on. */
export function restart(held: Held, { referee, scenario }: Encoding, bots: Bots): void {
  for (let tries = 0; held.game.result; tries++) {
    if (tries === MOST_RESTARTS) throw badField('leave the caller no decision in any game', 'bots');
    held.game = GameState.of(referee, referee.start(scenario, held.dice).state);
    playBots(held, bots);
  }
}
