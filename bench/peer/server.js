const { PostgresStore } = require('bgio-postgres');
const { Origins, Server } = require('boardgame.io/server');
const { game } = require('./game');

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false });
Server({ games: [game], db, origins: [Origins.LOCALHOST] }).run(Number(process.env.PORT));
