# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced, never run.
# Order of preference: what is on PATH, then conda-forge, then rustup or the system's packages.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${CHESSBOARD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/impossible-chessboard}
TOOLS_PATH="$TOOLS/rust/bin:$TOOLS/cargo/bin:$TOOLS/links"
export PATH="$TOOLS_PATH:$PATH"
cd "$ROOT" || exit 1
# Trunk refuses the usual NO_COLOR=1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

say() { printf '%s\n' "$*" >&2; }
fail() {
  say "error: $*"
  exit 1
}
have() { command -v "$1" >/dev/null 2>&1; }

conda_client() {
  local client
  for client in micromamba mamba conda; do
    if have "$client"; then
      echo "$client"
      return
    fi
  done
  return 1
}

# conda_install FOLDER PACKAGE...
conda_install() {
  local client prefix="$TOOLS/$1"
  shift
  client=$(conda_client) || return 1
  say "Installing $* from conda-forge into $prefix"
  rm -rf "$prefix"
  "$client" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
}

# conda_programs PACKAGE PROGRAM...
# Links only the named programs, so that a package's dependencies never shadow the user's own.
conda_programs() {
  local package=$1 folder=${1%%=*} program
  shift
  conda_install "$folder" "$package" || return 1
  mkdir -p "$TOOLS/links"
  for program; do ln -sf "$TOOLS/$folder/bin/$program" "$TOOLS/links/$program"; done
}

apt_install() {
  have apt-get || return 1
  local sudo=(env)
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  say "Installing $* with apt-get, system-wide"
  "${sudo[@]}" apt-get update -qq >&2 &&
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

brew_install() {
  have brew || return 1
  say "Installing $* with Homebrew"
  brew install "$@" >&2
}

# cargo_install CRATE VERSION
cargo_install() {
  say "Building $1 $2 into $TOOLS/cargo (a few minutes, once)"
  cargo install --quiet --locked --force --root "$TOOLS/cargo" "$1" --version "$2"
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_rust() {
  have cc || apt_install build-essential ||
    fail "Rust needs a C compiler to link with. Install one (on macOS: xcode-select --install)."
  if [ -d "$TOOLS/rustup" ]; then export RUSTUP_HOME="$TOOLS/rustup"; fi
  has_wasm_target && return
  conda_install rust rust=1.96 rust-std-wasm32-unknown-unknown=1.96 && hash -r && return
  if ! have rustup; then
    have curl || apt_install curl ca-certificates || fail "Install curl, which fetches Rust."
    say "Installing Rust with rustup into $TOOLS"
    export RUSTUP_HOME="$TOOLS/rustup"
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
      CARGO_HOME="$TOOLS/cargo" sh -s -- -y --no-modify-path >&2
    hash -r
  fi
  say "Adding Rust's wasm32 target with rustup"
  rustup target add wasm32-unknown-unknown || fail "Could not get Rust's wasm32 target."
}

need_build_tools() {
  need_rust
  have trunk || conda_programs trunk=0.21.14 trunk || cargo_install trunk 0.21.14
  # Without conda-forge, Trunk fetches wasm-opt itself.
  if [[ $(wasm-opt --version 2>/dev/null) != *"version 121"* ]] && conda_client >/dev/null; then
    conda_programs binaryen=121 wasm-opt
  fi
  # The program and the crate must be the same version.
  local wanted
  wanted=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $wanted" ] ||
    cargo_install wasm-bindgen-cli "$wanted"
  hash -r
}

need_node() {
  if ! have npm || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    conda_programs nodejs=22 node npm npx || brew_install node || apt_install nodejs npm ||
      fail "Install Node.js 20 or later."
    hash -r
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    say "Installing the npm packages into $ROOT/node_modules"
    npm ci --silent --no-audit --no-fund
    cp package-lock.json node_modules/.installed-lock
  fi
}

find_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}

need_chromium() {
  if ! find_chromium >/dev/null || ! have chromedriver; then
    if apt_install chromium chromium-driver; then
      # It only makes the tests quicker, and not every system has it.
      apt_install chromium-headless-shell || true
    else
      brew_install --cask google-chrome chromedriver || true
    fi
  fi
  CHROMIUM=$(find_chromium) || fail "No Chromium found. Install it, or set CHROMIUM to its path."
  have chromedriver || fail "No chromedriver found. Install the one that matches $CHROMIUM."
  export CHROMIUM
}

need_firefox() {
  have geckodriver || conda_programs geckodriver geckodriver || brew_install geckodriver ||
    cargo_install geckodriver 0.36.0
  have firefox || have firefox-esr || conda_programs firefox firefox || apt_install firefox-esr ||
    brew_install --cask firefox || fail "No Firefox found. Install it."
}

need_shellcheck() {
  have shellcheck || conda_programs shellcheck shellcheck || apt_install shellcheck ||
    brew_install shellcheck || fail "Install ShellCheck."
}
