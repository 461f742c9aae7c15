# The service on Postgres and Redis, for one machine: open, and published on loopback only.
name: turnkeeper

services:
  turnkeeper:
    build: .
    init: true
    ports:
      - '127.0.0.1:${PORT:-4000}:4000'
    environment:
      DATABASE_URL: postgres://turnkeeper:turnkeeper@postgres/turnkeeper
      REDIS_URL: redis://redis
      TURNKEEPER_AUTH: ${TURNKEEPER_AUTH:-open}
      # Its name to other containers. Loopback names are always allowed.
      TURNKEEPER_ALLOWED_HOSTS: ${TURNKEEPER_ALLOWED_HOSTS:-turnkeeper}
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy
    # On SIGTERM the service waits up to 15 s for slow clients, and then up to 15 s for webhook receivers.
    stop_grace_period: 35s
    restart: unless-stopped

  postgres:
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: turnkeeper
      POSTGRES_PASSWORD: turnkeeper
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that initialises a new volume answers on the socket and then stops.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=turnkeeper]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7.2-alpine
    # Only a cache, so nothing is saved.
    command: [redis-server, --save, '', --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
