import type { ApolloClient } from '@apollo/client';
import { first, firstValueFrom, map } from 'rxjs';
import { dataOf, ignoreConflict } from './connection';
import { graphql } from './generated';
import type { Bot, SeekFragment } from './generated/graphql';

graphql(`
  fragment Seek on Challenge {
    id
    gameId
    scenarioId
    accepted
    createdAt
  }
`);

const SIGN_UP = graphql(`
  mutation SignUp($name: String!, $retryKey: String!) {
    createAccount(name: $name, idempotencyKey: $retryKey) {
      key
    }
  }
`);

const CURSOR = graphql(`
  query Cursor {
    myCursor {
      cursor
    }
  }
`);

const LOBBY = graphql(`
  query Lobby {
    me {
      name
    }
    myGames(status: ACTIVE, first: 1) {
      nodes {
        id
        version
      }
    }
    challenges(rated: false) {
      items {
        ...Seek
      }
    }
  }
`);

const CANCEL = graphql(`
  mutation Cancel($id: ID!) {
    cancelChallenge(id: $id) {
      id
    }
  }
`);

const ACCEPT = graphql(`
  mutation Accept($id: ID!) {
    acceptChallenge(id: $id) {
      ...Seek
    }
  }
`);

const CHALLENGE = graphql(`
  mutation Challenge($input: CreateChallengeInput!, $retryKey: String!) {
    createChallenge(input: $input, idempotencyKey: $retryKey) {
      ...Seek
    }
  }
`);

const NEWS = graphql(`
  subscription News($after: String!) {
    myEvents(after: $after) {
      type
      challengeId
      gameId
    }
  }
`);

/** Gives the new account's key. */
export async function signUp(client: ApolloClient, name: string): Promise<string> {
  const variables = { name, retryKey: crypto.randomUUID() };
  return dataOf(await client.mutate({ mutation: SIGN_UP, variables })).createAccount.key;
}

interface Wanted {
  scenario: string;
  bot?: Bot;
}

async function readLobby(client: ApolloClient, wanted: Wanted) {
  const lobby = dataOf(await client.query({ query: LOBBY, fetchPolicy: 'network-only' }));
  const open = lobby.challenges.items.filter(
    ({ scenarioId }) => !wanted.bot && scenarioId === wanted.scenario,
  );
  const own = open.find(({ accepted }) => accepted.includes(lobby.me.name));
  return { running: lobby.myGames.nodes[0], open, own };
}

async function acceptAny(
  client: ApolloClient,
  seeks: readonly SeekFragment[],
): Promise<SeekFragment | undefined> {
  for (const { id } of seeks) {
    const answer = await client.mutate({ mutation: ACCEPT, variables: { id } }).catch(ignoreConflict);
    if (answer) return dataOf(answer).acceptChallenge;
  }
  return undefined;
}

/** Two who arrive together each make a challenge, and would wait for ever. So the later one gives way. */
async function challenge(client: ApolloClient, wanted: Wanted): Promise<SeekFragment> {
  const variables = { input: wanted, retryKey: crypto.randomUUID() };
  const made = dataOf(await client.mutate({ mutation: CHALLENGE, variables })).createChallenge;
  const { open } = await readLobby(client, wanted);
  if (open.some(({ createdAt, id }) => createdAt + id < made.createdAt + made.id))
    await client.mutate({ mutation: CANCEL, variables: { id: made.id } }).catch(ignoreConflict);
  return made;
}

/** Gives the id of a game to play: one that is under way, or else one from a challenge, anybody's or a new one. */
export async function findGame(client: ApolloClient, wanted: Wanted, onWait: () => void): Promise<string> {
  // The cursor comes first, so that whatever happens after the lobby is read is among the events that follow it.
  const { myCursor } = dataOf(await client.query({ query: CURSOR, fetchPolicy: 'network-only' }));
  const { running, open, own } = await readLobby(client, wanted);
  if (running) return running.id;
  const seek = own ?? (await acceptAny(client, open)) ?? (await challenge(client, wanted));
  if (seek.gameId) return seek.gameId;

  onWait();
  const news = client.subscribe({ query: NEWS, variables: { after: myCursor.cursor } });
  const { gameId } = await firstValueFrom(
    news.pipe(
      map((result) => dataOf(result).myEvents),
      first(
        (event) =>
          event.challengeId === seek.id && (!!event.gameId || /expired|cancelled|declined/.test(event.type)),
      ),
    ),
  );
  return gameId ?? findGame(client, wanted, onWait);
}
