# CI checks this file with Compose, but has no container engine to run it. It needs a countersign.yaml beside it.
services:
  countersign:
    build: .
    init: true
    command: [serve, --host, 0.0.0.0, --database-url, 'postgres://countersign@postgres/countersign']
    # The variables that countersign.yaml names, such as the APIs' tokens.
    env_file: [{ path: .env, required: false }]
    environment:
      PGPASSWORD: ${POSTGRES_PASSWORD:?}
      COUNTERSIGN_SECRET: ${COUNTERSIGN_SECRET:?}
      COUNTERSIGN_ADMIN_TOKEN: ${COUNTERSIGN_ADMIN_TOKEN:?}
    ports: ['127.0.0.1:8787:8787']
    volumes: ['./countersign.yaml:/app/countersign.yaml:ro']
    stop_grace_period: 90s
    restart: unless-stopped
    depends_on:
      postgres: { condition: service_healthy }
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: countersign
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ['postgres:/var/lib/postgresql/data']
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, countersign]
      interval: 2s
      retries: 30
volumes:
  postgres:
