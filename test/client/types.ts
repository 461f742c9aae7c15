// Checked by the compiler alone, in `npm run typecheck`: the client's types against the server's declarations.
import type { InMemoryCacheConfig } from '@apollo/client';
import type { CacheExchangeOpts } from '@urql/exchange-graphcache';
import type * as client from 'turnkeeper/client';
import { isGameOf } from 'turnkeeper/client';
import { apolloCacheConfig, graphcacheConfig } from 'turnkeeper/client/graphql';
import { GameState, seededDice } from 'turnkeeper/engine';
import type { z } from 'zod';
import type { problemSchema } from '../../src/api/fields';
import type * as accounts from '../../src/api/operations/accounts';
import type * as challenges from '../../src/api/operations/challenges';
import type { ratingSchema } from '../../src/api/operations/ratings';
import type { savedScenarioSchema } from '../../src/api/operations/saved-scenarios';
import type { rulesetSchema, validationSchema } from '../../src/api/operations/catalogue';
import type { createdSchema, forkRequestSchema, gameRequestSchema } from '../../src/api/operations/creating';
import type { standingSchema } from '../../src/api/operations/lists';
import type * as playing from '../../src/api/operations/playing';
import type { visibilitySchema } from '../../src/api/operations/reading';
import type * as streams from '../../src/api/operations/streams';
import type { tournamentRequestSchema } from '../../src/api/operations/tournament-fields';
import type * as webhooks from '../../src/api/operations/webhooks';
import type { Frozen } from '../../src/kernel/schema';
import type { changeSchema, tournamentSchema } from '../../src/service/tournaments/published';

type Extra<A, B> = Exclude<keyof A, keyof B> | Exclude<keyof B, keyof A>;
/** The names of the fields that only one side has, or else true. */
type SameFields<Ours, Schema> = [Extra<Ours, z.output<Schema>>] extends [never]
  ? true
  : Extra<Ours, z.output<Schema>>;
type Same<Ours, Schema> = Frozen<z.output<Schema>> extends Ours ? SameFields<Ours, Schema> : false;
type All<Checks extends readonly true[]> = Checks;

export type Contract = All<
  [
    Same<client.Me, typeof accounts.meSchema>,
    Same<client.CreatedAccount, typeof accounts.createdAccountSchema>,
    Same<client.Challenge, typeof challenges.challengeSchema>,
    Same<client.Rating, typeof ratingSchema>,
    SameFields<client.CreatedKey, typeof accounts.keySchema>,
    SameFields<client.SavedScenario, typeof savedScenarioSchema>,
    SameFields<client.ChallengeRequest, typeof challenges.challengeRequestSchema>,
    Same<client.Ruleset, typeof rulesetSchema>,
    Same<client.Validation, typeof validationSchema>,
    Same<client.CreatedGame, typeof createdSchema>,
    Same<client.Standing, typeof standingSchema>,
    Same<client.Visibility, typeof visibilitySchema>,
    Same<client.Recorded, typeof playing.recordedSchema>,
    Same<client.Delivery, typeof webhooks.deliverySchema>,
    Same<client.AccountEvent, typeof streams.accountEventSchema>,
    SameFields<client.GameUpdate, typeof streams.updateSchema>,
    Same<client.Problem, typeof problemSchema>,
    Same<client.TournamentChange, typeof changeSchema>,
    Same<client.Tournament, typeof tournamentSchema>,
    SameFields<client.TournamentRequest, typeof tournamentRequestSchema>,
    SameFields<client.CreatedWebhook, typeof webhooks.webhookSchema>,
    SameFields<client.Submitted, typeof playing.submittedSchema>,
    SameFields<client.Preview, typeof playing.previewSchema>,
    SameFields<client.Simulation, typeof playing.simulatedSchema>,
    SameFields<client.GameRequest, typeof gameRequestSchema>,
    SameFields<client.ForkRequest, typeof forkRequestSchema>,
    SameFields<client.SimulationRequest, typeof playing.simulationSchema>,
    SameFields<client.WebhookRequest, typeof webhooks.webhookRequestSchema>,
  ]
>;

export const cacheSettings: [InMemoryCacheConfig, CacheExchangeOpts] = [apolloCacheConfig, graphcacheConfig];

export const typed: client.Bot<'dark-horizon'> = ({ state }) => ({
  type: 'pass',
  figure: state.activeFigure ?? 'rif',
});

// @ts-expect-error A shot needs a target.
export const incomplete: client.Bot<'dark-horizon'> = () => ({ type: 'fire', figure: 'rif' });

export function impulseOf(game: client.Game): number {
  if (isGameOf(game, 'dark-horizon')) return game.state.impulse;
  // @ts-expect-error Not every ruleset has impulses.
  return game.state.impulse;
}

export async function fitTogether(
  api: client.Client,
  game: client.Game,
  option: client.Option<'dark-horizon'>,
) {
  GameState.from(game).apply(option.action, seededDice(1));
  await api.submitAction(game.id, option);
  return (await api.play(game.id, typed)).state.impulse;
}

export async function omitted(api: client.Client, id: string) {
  const turn = await api.turn(id, { omit: ['state'] });
  const answer = await api.submitAction(id, { action: { type: 'pass' } }, { omit: ['legalActions'] });
  const [listed] = (await api.games({ omit: ['state'] })).items;
  const [mine] = (await api.myTurns({ omit: ['legalActions', 'state'] })).items;
  return [
    turn.legalActions.options,
    answer.game.state,
    // @ts-expect-error It was left out.
    turn.game.state,
    // @ts-expect-error They were left out.
    answer.legalActions,
    // @ts-expect-error It was left out.
    listed?.state,
    // @ts-expect-error They were left out.
    mine?.legalActions,
  ];
}
