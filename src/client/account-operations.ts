import type * as Own from './account-types';
import type * as Out from './answers';
import { Operations } from './operations';
import type * as In from './requests';
import { v1 } from './transport';

/** The operations on accounts and what they own. */
export class AccountOperations extends Operations {
  /** Go on with `withToken(key)`. */
  createAccount(request: { readonly name: string }, options?: In.WriteOptions): Promise<Own.CreatedAccount> {
    return this.post(v1`/accounts`, 'KEYED', request, options);
  }

  me(options?: In.CallOptions): Promise<Own.Me> {
    return this.get(v1`/me`, options);
  }

  closeAccount(options?: In.CallOptions): Promise<Own.Me> {
    return this.delete(v1`/me`, 'TWICE', options);
  }

  /** By default, with the caller's own scopes. */
  createKey(
    request: { readonly scopes?: readonly Own.Scope[] } = {},
    options?: In.WriteOptions,
  ): Promise<Own.CreatedKey> {
    return this.post(v1`/me/keys`, 'KEYED', request, options);
  }

  keys(options?: In.CallOptions): Promise<Out.List<Own.ApiKey>> {
    return this.get(v1`/me/keys`, options);
  }

  revokeKey(id: string, options?: In.CallOptions): Promise<Own.ApiKey> {
    return this.delete(v1`/me/keys/${id}`, 'HARMLESS', options);
  }

  revokeOtherKeys(options?: In.CallOptions): Promise<Out.List<Own.ApiKey>> {
    return this.delete(v1`/me/keys`, 'HARMLESS', options);
  }

  myGames<O extends In.Omittable = never>(query?: In.GameQuery & In.Omits<O>): Promise<Out.GamePage<O>> {
    return this.get(v1`/me/games`, query);
  }

  saveScenario(
    name: string,
    body: In.ScenarioSource & { readonly public?: boolean },
    options?: In.CallOptions,
  ): Promise<Own.SavedScenario> {
    return this.transport.json({
      method: 'PUT',
      path: v1`/me/scenarios/${name}`,
      repeat: 'HARMLESS',
      body,
      options,
    });
  }

  myScenarios(query?: In.Paging): Promise<Out.Page<Own.ListedScenario>> {
    return this.get(v1`/me/scenarios`, query);
  }

  myScenario(name: string, options?: In.CallOptions): Promise<Own.SavedScenario> {
    return this.get(v1`/me/scenarios/${name}`, options);
  }

  deleteScenario(name: string, options?: In.CallOptions): Promise<Own.SavedScenario> {
    return this.delete(v1`/me/scenarios/${name}`, 'TWICE', options);
  }

  createChallenge(request: Own.ChallengeRequest, options?: In.WriteOptions): Promise<Own.Challenge> {
    return this.post(v1`/challenges`, 'KEYED', request, options);
  }

  challenges(query?: Own.ChallengeQuery): Promise<Out.Page<Own.Challenge>> {
    return this.get(v1`/challenges`, query);
  }

  challenge(id: string, options?: In.CallOptions): Promise<Own.Challenge> {
    return this.get(v1`/challenges/${id}`, options);
  }

  /** Throws CHALLENGE_CLOSED if a rival was quicker. */
  acceptChallenge(id: string, options?: In.CallOptions): Promise<Own.Challenge> {
    return this.post(v1`/challenges/${id}/accept`, 'HARMLESS', {}, options);
  }

  declineChallenge(id: string, options?: In.CallOptions): Promise<Own.Challenge> {
    return this.post(v1`/challenges/${id}/decline`, 'HARMLESS', {}, options);
  }

  cancelChallenge(id: string, options?: In.CallOptions): Promise<Own.Challenge> {
    return this.post(v1`/challenges/${id}/cancel`, 'HARMLESS', {}, options);
  }

  /** If an opponent has already asked for one, this accepts it. */
  rematch(gameId: string, options?: In.WriteOptions): Promise<Own.Challenge> {
    return this.post(v1`/games/${gameId}/rematch`, 'KEYED', {}, options);
  }

  ratings(
    query?: In.Paging & { readonly ruleset?: string; readonly player?: string },
  ): Promise<Own.RatingPage> {
    return this.get(v1`/ratings`, query);
  }
}
