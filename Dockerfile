ARG RUST_IMAGE=rust:1.95-bookworm

FROM ${RUST_IMAGE} AS build
WORKDIR /src
COPY . .
# Linked statically, for the processor that builds it. Naming the target keeps that flag off the
# procedural macros, which cannot be static.
RUN target="$(rustc --print host-tuple)" \
    && RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target "$target" --bin reversi \
    && install -D "target/$target/release/reversi" /image/usr/local/bin/reversi \
    && install -d -m 0777 /volume/data

FROM scratch
COPY --from=build /image/ /
# Open to all, so that a new named volume also works with any --user. The database itself is private.
COPY --from=build --chown=65532:65532 /volume/ /
USER 65532:65532
ENV PATH=/usr/local/bin REVERSI_LISTEN=0.0.0.0:8080 REVERSI_DATA_DIR=/data
EXPOSE 8080
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["/usr/local/bin/reversi", "healthcheck"]
ENTRYPOINT ["/usr/local/bin/reversi"]
