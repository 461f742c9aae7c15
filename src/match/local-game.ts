import { randomUUID } from 'node:crypto';
import type { Referee } from '../kernel/referee';
import type { Scenario } from '../kernel/ruleset';
import { beginMatch, decide, type Command } from './commands';
import { CommittedDice } from './committed-dice';
import type { Entry } from './entry';
import type { Match } from './match';
import { publishGame, publishLegalActions, type Extras } from './publish';
import type { Game, LegalActions } from './published';
import { exportRecord, type GameRecord } from './record';

/** A game with seeded dice that lives in memory alone, and yet looks and exports as a served one does. */
export class LocalGame {
  match: Match;
  private readonly entries: Entry[];

  /** `players` names whoever is in each seat. */
  constructor(
    referee: Referee,
    scenario: Scenario,
    private readonly seed: string,
    players: Readonly<Record<string, string>> = {},
    { gameId, at }: { gameId: string; at: number } = { gameId: randomUUID(), at: Date.now() },
  ) {
    const { ruleset } = referee;
    const state = ruleset.setUp(scenario);
    const seats = ruleset.seats(state);
    const { match, entry } = beginMatch(
      referee,
      {
        gameId,
        ruleset: ruleset.id,
        scenario: { ...scenario },
        start: null,
        continues: null,
        seats: seats.map((seat) => ({ seat, player: players[seat] ?? null, account: null, bot: null })),
        tags: [],
        clock: null,
        startPaused: false,
        diceMode: 'SEEDED',
        commitment: null,
      },
      state,
      at,
      new CommittedDice(seed, 0),
    );
    this.match = match;
    this.entries = [entry];
  }

  /** Throws the `Failure` that refuses it. An action must have been through `parseAction`. */
  run(command: Command): void {
    const { match, entry } = decide(
      this.match,
      command,
      Date.now(),
      new CommittedDice(this.seed, this.match.version + 1),
    );
    this.match = match;
    this.entries.push(entry);
  }

  gameFor(seat: string): Game {
    const registration = {
      id: this.match.setup.gameId,
      owner: null,
      origin: 'CREATED',
      private: false,
      seed: null,
    } as const;
    return publishGame(this.match, registration, { seats: [seat], isOwner: false });
  }

  legalActions(extras?: Extras, seat: string | undefined = this.match.awaited?.seat): LegalActions {
    const seats = seat === undefined ? [] : [seat];
    return publishLegalActions(this.match, extras, { seats, isOwner: false });
  }

  export(): GameRecord {
    return exportRecord(this.match, this.entries, this.seed, { seats: [], isOwner: true });
  }
}
