import { Random, type Dice, type TableRoll } from '../kernel/dice';
import { known } from '../kernel/schema';
import { isSame } from './assertions';
import { cpuMs } from './guard';
import { Fault, Player, type Guard, type PlayedGame, type Step } from './play';
import { LastMoveTrial, type Check, type Trial } from './trial';

type Move = Pick<Step, 'seat' | 'action' | 'rolls'>;
type Game = Fault['game'];

/** A search is cut short by processor time, since one move of one game may cost a thousand of another. */
const BUDGET_MS = 1000;

/** The faces that were rolled before, wherever they still fit. */
function diceLike(rolls: readonly TableRoll[], random: Random): Dice {
  const left = [...rolls];
  return {
    roll(purpose, count, sides) {
      const { faces = [] } = left.shift() ?? {};
      const fit = faces.length === count && faces.every((face) => face <= sides);
      return fit ? [...faces] : random.roll(purpose, count, sides);
    },
  };
}

function prefixOf(game: Game, length: number): PlayedGame {
  const steps = game.steps.slice(0, length);
  return { ...game, steps, end: known(steps.at(-1)?.after ?? game.steps[0]?.before, 'move') };
}

/** Looks for the shortest game that fails a check or, without a check, that cannot be played. */
export class Shrinker {
  private readonly player: Player;
  private readonly random = new Random('shrink');
  private best: Fault | undefined;
  private until = 0;

  constructor(
    private readonly trial: Trial,
    private readonly check: Check | null,
    private readonly guard: Guard,
  ) {
    this.player = new Player(trial.referee, guard);
  }

  /** `first` is a failing game, if one is known. Undefined if no single move shows the fault. */
  shrink(first?: Fault): Fault | undefined {
    this.best = first;
    if (first && (first.endless || first.game.steps.length === 0)) return first;
    const searches: [share: number, search: () => void][] = [
      [first ? 0 : 10, () => this.findInPlayedGames()],
      [2, () => this.dropMoves()],
      [1, () => this.tryOtherGames()],
      [1, () => this.dropMoves()],
      [2, () => this.tryEveryShorterGame()],
      [1, () => this.settleLastMove()],
    ];
    for (const [share, search] of searches) {
      this.until = cpuMs() + share * BUDGET_MS;
      if (this.hasTime) search();
    }
    return this.best;
  }

  private get hasTime(): boolean {
    return cpuMs() < this.until;
  }

  private get shortest(): number {
    return this.best?.game.steps.length ?? Infinity;
  }

  private faultOf(play: () => PlayedGame): Fault | undefined {
    let game: PlayedGame | undefined;
    try {
      const played = (game = play());
      if (played.steps.length > 0) this.guard(() => this.check?.(new LastMoveTrial(this.trial, played)));
      return undefined;
    } catch (error) {
      if (game) return new Fault(error instanceof Fault ? error.cause : error, game);
      return !this.check && error instanceof Fault ? error : undefined;
    }
  }

  /** Whether the game fails, and is the shortest yet. */
  private improves(play: () => PlayedGame): boolean {
    const fault = this.faultOf(play);
    if (!fault || fault.game.steps.length >= this.shortest) return false;
    this.best = fault;
    return true;
  }

  /** Plays those of the moves that are still legal. The position after them is listed too, since that may be what throws. */
  private replay(from: PlayedGame, moves: readonly Move[]): PlayedGame {
    const { referee } = this.trial;
    const left = [...moves];
    return this.player.playOn(from, (state) => {
      const lists = new Map(
        referee.awaiting(state).map(({ seat }) => [seat, this.player.optionsOf(state, seat)]),
      );
      for (let move = left.shift(); move; move = left.shift()) {
        const { seat, action, rolls } = move;
        const legal = lists.get(seat);
        if (legal?.some((option) => isSame(option, action)))
          return { seat, legal, action, dice: diceLike(rolls, this.random) };
      }
      return null;
    });
  }

  /** Early moves first, and then those at the ends of the games. */
  private findInPlayedGames(): void {
    const { games } = this.trial;
    const places = games.flatMap((game) =>
      game.steps.map((_, index) => ({
        game,
        length: index + 1,
        rank: index + 1 === game.steps.length ? 8 : index,
      })),
    );
    for (const { game, length } of places.sort((a, b) => a.rank - b.rank))
      if (!this.hasTime || this.improves(() => prefixOf(game, length))) return;
  }

  /** Delta debugging: runs of moves are left out, ever shorter ones. */
  private dropMoves(): void {
    for (
      let size = Math.ceil(this.shortest / 2);
      this.best && size > 0;
      size = size > 4 ? size >> 1 : size - 1
    )
      for (let at = this.shortest - size; at >= 0 && this.hasTime; at -= size > 4 ? size : 1) {
        const { game } = this.best;
        if (at + size <= game.steps.length)
          this.improves(() => this.replay(prefixOf(game, 0), game.steps.toSpliced(at, size)));
      }
  }

  private tryOtherGames(): void {
    const { scenarios } = this.trial;
    for (let seed = 0; seed < 200 && this.best && this.shortest > 2 && this.hasTime; seed++) {
      const moves = 1 + this.random.below(this.shortest - 1);
      this.improves(() =>
        this.player.atRandom(this.random.pick(scenarios), `shrink-${seed}`, seed % 2, moves),
      );
    }
  }

  /** Breadth first, so that if it has time to finish, no shorter game with these dice fails. */
  private tryEveryShorterGame(): void {
    if (!this.best || this.shortest === 0) return;
    const queue = [prefixOf(this.best.game, 0)];
    const seen = new Set<string>();
    for (const game of queue) {
      if (game.steps.length + 1 >= this.shortest) return;
      for (const move of this.movesIn(game)) {
        if (!this.hasTime) return;
        const found = this.improves(() => {
          const longer = this.replay(game, [move]);
          const key = JSON.stringify({ ...longer.end, setup: null });
          if (!seen.has(key)) queue.push(longer);
          seen.add(key);
          return longer;
        });
        if (found) return;
      }
    }
  }

  private movesIn({ end }: PlayedGame): Move[] {
    const { referee } = this.trial;
    return referee
      .awaiting(end)
      .flatMap(({ seat }) => referee.legalActions(end, seat).map((action) => ({ seat, action, rolls: [] })));
  }

  /** A check looks at all that the last move's position lists. This ends the game on the option at fault, or before them all. */
  private settleLastMove(): void {
    const last = this.best?.game.steps.at(-1);
    if (!this.best || !last || !this.check) return;
    const position = prefixOf(this.best.game, this.shortest - 1);
    let failing: Fault | undefined;
    // Undefined stands for an option that is sound.
    const messages = new Set<string | undefined>();
    for (const action of new Set([last.action, ...last.legal])) {
      if (!this.hasTime || messages.size > 1) break;
      const dice = diceLike(last.rolls, this.random);
      const choice = { seat: last.seat, legal: [action], action, dice };
      const fault = this.faultOf(() =>
        this.player.playOn(position, (state) => (state === position.end ? choice : null)),
      );
      failing ??= fault;
      messages.add(fault?.message);
    }
    if (failing && messages.size > 1) this.best = failing;
    else if (failing && last.legal.length > 1 && this.hasTime) this.best = new Fault(failing.cause, position);
  }
}
