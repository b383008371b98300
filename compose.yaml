services:
  reversi:
    build: .
    image: reversi
    container_name: reversi
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    volumes:
      - reversi:/data
    # No setting is required; docs/hosting.md lists them all.
    ports:
      - "8080:8080"
    # Behind a proxy, use these lines in place of the two above. Anyone who reaches the port can arrive
    # from Docker's gateway, which is inside the trusted range, so only this machine may reach it.
    # ports:
    #   - "127.0.0.1:8080:8080"
    # environment:
    #   REVERSI_BASE_URL: https://example.org/reversi
    #   REVERSI_TRUSTED_PROXIES: 172.16.0.0/12

volumes:
  reversi:
    name: reversi
