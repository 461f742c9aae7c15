import type { Turn } from './answers';
import { isOvertaken } from './errors';
import type { Bot, Game } from './game';
import type { Operations } from './operations';
import type { AsSeat, CallOptions, Extras, Selection, Waiting } from './requests';
import { sleep, Watchdog } from './timing';

/** `odds` is on by default, as it is in the arena. */
export interface PlayOptions extends CallOptions, AsSeat, Extras {}

export interface PlayMyTurnsOptions extends Selection, Extras {
  /** Told when the bot throws or its move is refused, after which that game is tried again. Without it, all play stops. */
  readonly onError?: (error: unknown, game: Game) => void;
}

const WAIT_SECONDS = 30;
const LOOK_AGAIN_MS = 250;
const REST_AFTER_ERROR_MS = 1000;

function mayAct({ game, legalActions }: Turn, only?: string): boolean {
  const { seat, options } = legalActions;
  return seat !== null && options.length > 0 && game.yourSeats.includes(seat) && seat === (only ?? seat);
}

/** Null if the move came too late. */
async function move(
  api: Operations,
  bot: Bot,
  { game, legalActions }: Turn,
  options: CallOptions & Waiting & Extras,
): Promise<Turn | null> {
  const action = await bot(game, legalActions.options);
  const submission = { action, expectedVersion: legalActions.version, seat: legalActions.seat ?? undefined };
  try {
    return await api.submitAction(game.id, submission, options);
  } catch (error) {
    if (isOvertaken(error)) return null;
    throw error;
  }
}

export async function play(
  api: Operations,
  gameId: string,
  bot: Bot,
  { seat, signal, odds = true, hints }: PlayOptions,
): Promise<Game> {
  const options = { wait: WAIT_SECONDS, signal, odds, hints };
  let turn: Turn | null = null;
  while (turn?.game.status !== 'FINISHED') {
    turn =
      turn && mayAct(turn, seat)
        ? await move(api, bot, turn, options)
        : await api.turn(gameId, { ...options, seat });
  }
  return turn.game;
}

/** Each game goes at its own pace, so that a long think in one does not run down the clocks of the others. */
export async function playMyTurns(
  api: Operations,
  bot: Bot,
  { owner, tag, odds = true, hints, onError, signal: outer }: PlayMyTurnsOptions,
): Promise<void> {
  const { signal, close } = new Watchdog(outer);
  const playing = new Map<string, Promise<void>>();
  // Each game has a signal of its own, since Node warns of one that has many listeners.
  const stops = new Set<AbortController>();
  signal.addEventListener('abort', () => stops.forEach((own) => own.abort()));
  const failures: unknown[] = [];
  const fail = (error: unknown): void => {
    if (!signal.aborted) failures.push(error);
    close();
  };

  const playOut = async (first: Turn): Promise<void> => {
    let turn: Turn | null = first;
    const own = new AbortController();
    stops.add(own);
    try {
      while (turn && mayAct(turn)) turn = await move(api, bot, turn, { odds, hints, signal: own.signal });
    } catch (error) {
      if (!onError || own.signal.aborted) throw error;
      onError(error, (turn ?? first).game);
      await sleep(REST_AFTER_ERROR_MS, own.signal);
    } finally {
      stops.delete(own);
    }
  };

  try {
    for (;;) {
      // What the list says of a game that was being played as it was asked for may be out of date.
      const busy = new Map(playing);
      const { items } = await api.myTurns({ owner, tag, odds, hints, signal, wait: WAIT_SECONDS });
      signal.throwIfAborted();
      for (const turn of items) {
        const { id } = turn.game;
        // An account may have several turns in one game. They are played one after another.
        if (busy.has(id) || playing.has(id)) continue;
        playing.set(
          id,
          playOut(turn)
            .catch(fail)
            .finally(() => playing.delete(id)),
        );
      }
      // While any game awaits this account the list answers at once, so asking straight away would spin.
      const listed = items.flatMap(({ game }) => playing.get(game.id) ?? []);
      if (listed.length > 0 && listed.length === items.length)
        await Promise.race([...listed, sleep(LOOK_AGAIN_MS)]);
    }
  } catch (error) {
    fail(error);
  }
  if (failures.length > 0) throw failures[0];
}
