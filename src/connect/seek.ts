import { ApiError, type Challenge, type ChallengeRequest, type Client } from '../client';
import { sleep } from '../client/timing';

const CLOCK = { initialMs: 300_000, incrementMs: 2000 };
/** A slower clock is not accepted, since its owner could keep the bot waiting for days. */
const LONGEST_MS = 3_600_000;
const LOOK_AGAIN_MS = 1000;
const WITHDRAW_MS = 3000;

export interface Sought {
  readonly scenario: string;
  /** A built-in opponent, in place of whoever comes. */
  readonly against?: ChallengeRequest['bot'];
}

/** Keeps the account in one rated game of a scenario. Each look starts from what the server holds. */
export async function seek(client: Client, name: string, sought: Sought, signal: AbortSignal): Promise<void> {
  const seeker = new Seeker(client, name, sought);
  try {
    while (!signal.aborted) {
      await seeker.look(signal).catch((error: unknown) => {
        if (!isMissed(error)) throw error;
      });
      await sleep(LOOK_AGAIN_MS, signal);
    }
  } finally {
    // A challenge that is left open would be accepted, and lost by not showing up.
    await seeker.withdraw(AbortSignal.timeout(WITHDRAW_MS)).catch(() => undefined);
  }
}

/** Somebody else was quicker, or a quota is used up for now. */
function isMissed(error: unknown): boolean {
  return (
    error instanceof ApiError &&
    (error.code === 'QUOTA_EXCEEDED' || error.code === 'CHALLENGE_CLOSED' || error.status >= 500)
  );
}

class Seeker {
  private readonly tried = new Set<string>();
  private readonly ruleset: string;

  constructor(
    private readonly client: Client,
    private readonly name: string,
    private readonly sought: Sought,
  ) {
    this.ruleset = sought.scenario.split('/')[0] ?? '';
  }

  async look(signal: AbortSignal): Promise<void> {
    const { client, name, ruleset } = this;
    const { scenario, against } = this.sought;
    // Challenges are read first, so that one which is accepted meanwhile is seen as one thing or the other.
    const [own] = await this.own(signal);
    const games = await client.myGames({ status: 'ACTIVE', ruleset, omit: ['state'], signal });
    if (games.items.some(({ rated }) => rated)) return own && this.withdraw(signal);
    const open = against ? [] : (await client.challenges({ ruleset, rated: true, signal })).items;
    // Of two seekers who see each other's challenges, only the later gives way.
    const offer = open.findLast(
      (each) => each.challenger !== name && this.suits(each) && (!own || isBefore(each, own)),
    );
    if (offer) {
      if (own) await client.cancelChallenge(own.id, { signal });
      this.tried.add(offer.id);
      await client.acceptChallenge(offer.id, { signal });
    } else if (!own) {
      await client.createChallenge({ scenario, rated: true, bot: against, clock: CLOCK }, { signal });
    }
  }

  async withdraw(signal: AbortSignal): Promise<void> {
    for (const { id } of await this.own(signal)) await this.client.cancelChallenge(id, { signal });
  }

  private async own(signal: AbortSignal): Promise<Challenge[]> {
    const { items } = await this.client.challenges({ mine: true, rated: true, signal });
    return items.filter(
      ({ status, challenger, scenarioId, invited }) =>
        status === 'OPEN' &&
        challenger === this.name &&
        scenarioId === this.sought.scenario &&
        invited.length === 0,
    );
  }

  private suits({ id, scenarioId, invited, clock }: Challenge): boolean {
    const times = [clock?.initialMs, clock?.incrementMs, clock?.perDecisionMs, clock?.graceMs];
    return (
      scenarioId === this.sought.scenario &&
      !this.tried.has(id) &&
      (invited.length === 0 || invited.includes(this.name)) &&
      times.every((ms) => (ms ?? 0) <= LONGEST_MS)
    );
  }
}

function isBefore(a: Challenge, b: Challenge): boolean {
  return a.createdAt === b.createdAt ? a.id < b.id : a.createdAt < b.createdAt;
}
