# PostgreSQL with pg_cron, any number of workers, and Caddy. See docs/deploying.md.
name: parlour

services:
  database:
    build:
      dockerfile_inline: |
        FROM postgres:18
        RUN apt-get update && apt-get install -y --no-install-recommends postgresql-18-cron
    command: >-
      postgres -c shared_preload_libraries=pg_cron -c cron.database_name=parlour -c cron.use_background_workers=on
    environment:
      POSTGRES_DB: parlour
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put a password in .env}
      PARLOUR_ROLE_PASSWORD: ${PARLOUR_ROLE_PASSWORD:?Put a password in .env}
    volumes:
      - database:/var/lib/postgresql
      - ./init.sql:/docker-entrypoint-initdb.d/parlour.sql:ro
    healthcheck:
      # Over TCP, which stays closed until init.sql has run.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres, --dbname, parlour]
      interval: 2s
      retries: 30
    restart: unless-stopped

  worker:
    build:
      context: ../..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgresql://parlour@database/parlour
      PGPASSWORD: ${PARLOUR_ROLE_PASSWORD}
      PARLOUR_TRUSTED_PROXIES: 172.30.57.2,fd30:57::2
    deploy:
      replicas: 2
    depends_on:
      database:
        condition: service_healthy
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    restart: unless-stopped

  caddy:
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      PARLOUR_DOMAIN: ${PARLOUR_DOMAIN:?Put your domain in .env}
      # Docker's resolver lists every container of the service, so Caddy follows `--scale`.
      PARLOUR_UPSTREAM: |
        dynamic a worker 8000 {
          refresh 2s
          versions ipv4
        }
    volumes:
      - ../../service/parlour/server/front/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.30.57.2
        ipv6_address: fd30:57::2
    depends_on: [worker]
    restart: unless-stopped

networks:
  default:
    # Without it, every visitor who comes by IPv6 has the gateway's address.
    enable_ipv6: true
    ipam:
      config:
        # Caddy's addresses lie outside the ranges that are handed out, so no other container can take them.
        - subnet: 172.30.57.0/24
          ip_range: 172.30.57.128/25
          gateway: 172.30.57.1
        - subnet: fd30:57::/64
          ip_range: fd30:57::1:0/112

volumes:
  database:
  certificates:
