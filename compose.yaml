services:
  reversi:
    build: .
    image: reversi
    container_name: reversi
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    ports:
      - "8080:8080"
    volumes:
      - reversi:/data
    # No setting is required; docs/hosting.md lists them all.
    # environment:
    #   REVERSI_BASE_URL: https://example.org/reversi
    #   REVERSI_TRUSTED_PROXIES: 172.16.0.0/12

volumes:
  reversi:
    name: reversi
