# Two servers and two workers on one PostgreSQL. docs/deployment.md tells how to use it.
name: tallyloom

x-tallyloom: &tallyloom
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 40s # longer than TALLYLOOM_DRAIN_SECONDS
  env_file:
    - path: .env
      required: false
  environment:
    TALLYLOOM_HOME: /data/home
    TALLYLOOM_DATABASE_URL: postgresql://tallyloom@postgres/tallyloom
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    API_TOKEN: ${API_TOKEN:?Set API_TOKEN in .env, to 32 or more random characters}
  volumes:
    - files:/data
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tallyloom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new database listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tallyloom]
      interval: 3s
      retries: 40

  server:
    <<: *tallyloom
    ports:
      - 127.0.0.1:8000:8000

  second-server:
    <<: *tallyloom
    ports:
      - 127.0.0.1:8001:8000

  worker:
    <<: *tallyloom
    command: [worker]
    healthcheck:
      disable: true
    deploy:
      replicas: 2

volumes:
  database:
  files:
