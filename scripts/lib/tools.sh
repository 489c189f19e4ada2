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

# is_at_least VERSION COMMAND: whether the command runs, and reports that version or a later one.
is_at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)+' | head -n 1) || return 1
  [ -n "$found" ] && [ "$(printf '%s\n' "$1" "$found" | sort -t . -k 1,1n -k 2,2n -k 3,3n | head -n 1)" = "$1" ]
}

# What a shell needs in order to use these tools without the scripts.
tools_environment() {
  printf 'export PATH="%s:%s"' "$TOOLS_PATH" "\$PATH"
  if [ -d "$TOOLS/rustup" ]; then printf ' RUSTUP_HOME="%s"' "$TOOLS/rustup"; fi
}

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

# cargo_install CRATE VERSION [OPTION...]
cargo_install() {
  say "Building $1 $2 into $TOOLS/cargo (a few minutes, once)"
  cargo install --quiet --locked --force --root "$TOOLS/cargo" "$1" --version "$2" "${@:3}"
}

has_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_rust() {
  local oldest
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  have cc || apt_install build-essential ||
    fail "Rust needs a C compiler to link with. Install one (on macOS: xcode-select --install)."
  if [ -d "$TOOLS/rustup" ]; then export RUSTUP_HOME="$TOOLS/rustup"; fi
  is_at_least "$oldest" rustc && has_wasm_target && return
  conda_install rust rust=1.96 rust-std-wasm32-unknown-unknown=1.96 && hash -r && return
  if ! have rustup; then
    have curl || apt_install curl ca-certificates || fail "Install curl, which fetches Rust."
    say "Installing Rust with rustup into $TOOLS"
    export RUSTUP_HOME="$TOOLS/rustup"
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
      CARGO_HOME="$TOOLS/cargo" sh -s -- -y --no-modify-path >&2
    hash -r
  fi
  is_at_least "$oldest" rustc ||
    fail "Rust $oldest or later is needed. Run 'rustup update stable', and put rustup's rustc first on PATH."
  say "Adding Rust's wasm32 target with rustup"
  rustup target add wasm32-unknown-unknown || fail "Install Rust's wasm32-unknown-unknown target."
}

need_trunk() {
  is_at_least 0.21.14 trunk || conda_programs trunk=0.21.14 trunk || cargo_install trunk 0.21.14 || true
  hash -r
  is_at_least 0.21.14 trunk || fail "Install Trunk 0.21.14 or later: cargo install --locked trunk"
}

locked_version() { sed -n "/^name = \"$1\"\$/{n;s/version = \"\(.*\)\"/\1/p;}" Cargo.lock; }

# The program and the crate must be the same version.
need_wasm_bindgen() {
  local wanted
  wanted=$(locked_version wasm-bindgen)
  # Less optimisation halves the wait for it.
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $wanted" ] ||
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo_install wasm-bindgen-cli "$wanted" || fail "Install wasm-bindgen-cli $wanted."
  hash -r
}

# Older versions, which some systems still package, break modules that have two tables.
has_wasm_opt() {
  [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] && [ "${BASH_REMATCH[1]}" -ge 116 ]
}

need_release_tools() {
  need_rust
  need_wasm_bindgen
  has_wasm_opt || conda_programs binaryen=121 wasm-opt || brew_install binaryen || cargo_install wasm-opt 0.116.1 || true
  hash -r
  has_wasm_opt || fail "Install wasm-opt 116 or later, from Binaryen."
}

# Whether apt's Node.js is new enough to be worth installing.
apt_has_node() {
  [[ $(apt-cache policy nodejs 2>/dev/null) =~ Candidate:\ ([0-9]+:)?([0-9]+) ]] && [ "${BASH_REMATCH[2]}" -ge 20 ]
}

need_node() {
  if ! have npm || ! is_at_least 20.0 node; then
    conda_programs nodejs=22 node npm npx || brew_install node ||
      { apt_has_node && apt_install nodejs npm; } || true
    hash -r
    { have npm && is_at_least 20.0 node; } ||
      fail "Install Node.js 20 or later, with npm, from nodejs.org. This system's package is missing or older."
  fi
  if ! cmp -s tests/e2e/package-lock.json tests/e2e/node_modules/.installed-lock; then
    say "Installing the npm packages into $ROOT/tests/e2e/node_modules"
    (cd tests/e2e && npm ci --silent --no-audit --no-fund && cp package-lock.json node_modules/.installed-lock)
  fi
}

# Ubuntu's browsers are snaps, or stubs that ask for one. A snap cannot read the tests' temporary files.
is_usable() {
  local path
  path=$(command -v "$1") || return 1
  [[ $path != /snap/* ]] && ! grep -qsI '/snap/bin/' "$path" && "$path" --version >/dev/null 2>&1
}

is_ubuntu() { grep -qs '^ID=ubuntu' /etc/os-release; }

find_chromium() {
  local name
  for name in "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    is_usable "$name" && command -v "$name" && return
  done
  return 1
}

# Homebrew has no chromedriver, so the one that matches $CHROMIUM comes from Chrome for Testing.
get_chromedriver() {
  local major installed
  major=$("$CHROMIUM" --version | grep -oE '[0-9]+' | head -n 1)
  say "Installing chromedriver $major from Chrome for Testing into $TOOLS"
  # It prints the version, a space, and the path.
  installed=$(npx --yes @puppeteer/browsers@2 install "chromedriver@$major" --path "$TOOLS" | tail -n 1) || return 1
  mkdir -p "$TOOLS/links"
  ln -sf "${installed#* }" "$TOOLS/links/chromedriver"
  hash -r
  is_usable chromedriver
}

need_chromium() {
  if ! find_chromium >/dev/null || ! is_usable chromedriver; then
    if ! is_ubuntu && apt_install chromium chromium-driver; then
      # It only makes the tests quicker, and not every system has it.
      apt_install chromium-headless-shell || true
    elif ! find_chromium >/dev/null; then
      brew_install --cask google-chrome || true
    fi
  fi
  CHROMIUM=$(find_chromium) ||
    fail "Install Google Chrome, or a Chromium that is not a snap, or set CHROMIUM to the path of one."
  is_usable chromedriver || get_chromedriver ||
    fail "Install the chromedriver that matches $CHROMIUM, from Chrome for Testing."
  export CHROMIUM
}

has_firefox() {
  is_usable "${FIREFOX:-firefox}" || is_usable firefox-esr || [ -d /Applications/Firefox.app ]
}

need_firefox() {
  is_usable geckodriver || conda_programs geckodriver geckodriver || brew_install geckodriver ||
    cargo_install geckodriver 0.36.0 || fail "Install geckodriver."
  has_firefox || conda_programs firefox firefox || { ! is_ubuntu && apt_install firefox-esr; } ||
    brew_install --cask firefox || true
  hash -r
  has_firefox || fail "Install a Firefox that is not a snap, from mozilla.org, or set FIREFOX to the path of one."
}

# The tests run the Python that What if shows.
need_python() {
  is_at_least 3.9 python3 || conda_programs python=3.12 python3 || apt_install python3 || brew_install python || true
  hash -r
  is_at_least 3.9 python3 || fail "Install Python 3.9 or later."
}

# The tests look at printed pages through it.
need_poppler() {
  have pdftoppm || apt_install poppler-utils || conda_programs poppler pdftoppm || brew_install poppler ||
    fail "Install Poppler, for pdftoppm."
}

has_webkit() {
  have xvfb-run && /usr/bin/python3 -c 'import gi; gi.require_version("WebKit2", "4.1")' 2>/dev/null
}

get_webkit() {
  has_webkit || { apt_install --no-install-recommends gir1.2-webkit2-4.1 python3-gi xvfb xauth && has_webkit; }
}

need_shellcheck() {
  have shellcheck || conda_programs shellcheck shellcheck || apt_install shellcheck ||
    brew_install shellcheck || fail "Install ShellCheck."
}
