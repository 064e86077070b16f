# The programs and servers that CI needs beside Node, from conda-forge. Sourced by .ci/run.

PROGRAMS=${TMPDIR:-/tmp}/countersign-ci-programs
SCRATCH=$(mktemp -d)
chmod 755 "$SCRATCH"

# Each spec file copies a database and flushes it, so they are kept in memory if there is room.
if [ "$(df -Pk /dev/shm 2>/dev/null | awk 'NR == 2 { print $4 }')" -gt 2000000 ] 2>/dev/null; then
  TEST_DATA_DIR=$(mktemp -d -p /dev/shm) && export TEST_DATA_DIR
fi

install_program() {
  [ -f "$PROGRAMS/$1/.$2" ] && return
  rm -rf "${PROGRAMS:?}/$1"
  micromamba create -q -y -p "$PROGRAMS/$1" -c conda-forge "$2" >/dev/null && touch "$PROGRAMS/$1/.$2"
}

install_programs() {
  install_program postgres 'postgresql=18' && install_program node-lts 'nodejs=26'
}

# This one is Debian's.
install_chromium() {
  command -v "${CHROMIUM:-chromium}" >/dev/null ||
    { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends chromium >/dev/null; }
}

# The MCP Inspector and the conformance suite need a newer Node than the gateway does.
install_inspector() {
  PATH=$PROGRAMS/node-lts/bin:$PATH npm install --prefix "$PROGRAMS/inspector" --ignore-scripts \
    --no-audit --no-fund --loglevel=error @modelcontextprotocol/inspector@2.12.0 \
    @modelcontextprotocol/conformance@0.2.0-alpha.12
}

# PostgreSQL refuses to run as root.
unprivileged() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

start_postgres() {
  local bin=$PROGRAMS/postgres/bin data=$SCRATCH/postgres port
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
  mkdir "$data" && { [ "$(id -u)" != 0 ] || chown nobody "$data"; } &&
    unprivileged "$bin/initdb" -D "$data" -U postgres -A trust -E UTF8 --no-locale >/dev/null &&
    unprivileged "$bin/pg_ctl" start -s -w -D "$data" -l "$data/log" \
      -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories=''" &&
    POSTGRES_URL=postgres://postgres@127.0.0.1:$port/postgres
}

stop_services() {
  [ ! -f "$SCRATCH/postgres/postmaster.pid" ] ||
    unprivileged "$PROGRAMS/postgres/bin/pg_ctl" stop -s -m immediate -D "$SCRATCH/postgres"
  rm -rf "$SCRATCH" "${TEST_DATA_DIR:-}"
}
trap stop_services EXIT
