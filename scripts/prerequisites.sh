# Sourced by the other scripts. Installs missing programs with apt-get, or says what to install.

install_packages() {
  local what=$1 sudo=
  shift
  if ! command -v apt-get >/dev/null; then
    echo "$what is missing. Install it, and run this again." >&2
    exit 1
  fi
  [ "$(id -u)" = 0 ] || sudo=sudo
  echo "Installing $what..."
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

need_build_tools() {
  command -v javac >/dev/null || install_packages "A JDK, 17 or later," default-jdk-headless
  command -v mvn >/dev/null || install_packages Maven maven
  command -v npm >/dev/null || install_packages "Node.js with npm" nodejs npm
  if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || (a === 20 && b >= 19) ? 0 : 1)'; then
    echo "The page is built with Node.js 20.19 or later, and this is $(node --version). Install a newer one." >&2
    exit 1
  fi
}

# The headless shell comes first: the whole browser spends a second on its own toolbar for each new profile.
find_chromium() {
  command -v chromium-headless-shell || command -v chromium || command -v chromium-browser || command -v google-chrome
}

# Exports CHROMIUM, which every browser test reads.
need_chromium() {
  if [ -z "${CHROMIUM:-}" ]; then
    find_chromium >/dev/null ||
      install_packages "Chromium's headless shell (or set CHROMIUM to the path of Chrome)" chromium-headless-shell fonts-dejavu-core ||
      install_packages Chromium chromium fonts-dejavu-core
    CHROMIUM=$(find_chromium)
  fi
  export CHROMIUM
}

# The tests start a server of their own, so only the programs are needed. They look where this does.
need_postgres() {
  if [ -n "${POSTGRES_BIN:-}" ] || command -v initdb >/dev/null || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    return
  fi
  local sudo= no_cluster=/etc/postgresql-common/createcluster.d/runboard-tests.conf status=0
  [ "$(id -u)" = 0 ] || sudo=sudo
  install_packages "PostgreSQL (or set POSTGRES_BIN to the folder of initdb)" postgresql-common
  # Without this the package makes a system cluster and starts it on port 5432.
  $sudo mkdir -p "$(dirname $no_cluster)"
  echo 'create_main_cluster = false' | $sudo tee $no_cluster >/dev/null
  install_packages "PostgreSQL's server" postgresql || status=$?
  $sudo rm -f $no_cluster
  return $status
}
