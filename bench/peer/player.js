const { randomUUID } = require('node:crypto');
const { io } = require('socket.io-client');
const { game } = require('./game');

/**
 * Plays match after match on boardgame.io's own protocol. One socket serves both seats and runs no reducer, which is
 * lighter than its real client. It answers before it stores, but a match's next move waits for the write.
 */
function peerPlayer(url, random) {
  const socket = io(`${url}/${game.name}`, { transports: ['websocket'], forceNew: true });
  const answer = (event) => new Promise((resolve) => socket.once(event, (_, body) => resolve(body)));
  let matchId;
  let state;
  return {
    async prepare() {
      if (state && !state.ctx.gameover) return;
      matchId = randomUUID();
      socket.emit('sync', matchId, undefined, undefined, 2);
      ({ state } = await answer('sync'));
    },
    async move() {
      const playerID = state.ctx.currentPlayer;
      const { move, args } = random.pick(game.ai.enumerate(state.G));
      const before = state._stateID;
      socket.emit(
        'update',
        { type: 'MAKE_MOVE', payload: { type: move, args, playerID } },
        before,
        matchId,
        playerID,
      );
      state = await answer('update');
      if (state._stateID !== before + 1) throw new Error('boardgame.io refused a move.');
    },
    close: () => socket.close(),
  };
}

module.exports = { peerPlayer };
