# shellcheck shell=bash
# Finds or installs what the page is built with. Source it from this folder.

wasm=wasm32-unknown-unknown

# Puts programs on PATH from conda-forge, installing them the first time: from_conda NAME PACKAGE...
from_conda() {
    local folder=$PWD/tools/$1
    [ -d "$folder/bin" ] || micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "${@:2}"
    PATH=$folder/bin:$PATH
}

need() {
    command -v "$1" > /dev/null || { echo "error: $2" >&2 && exit 1; }
}

use_rust_for_wasm() {
    if [ -d "$(rustc --print target-libdir --target $wasm)" ]; then
        return
    elif [ ! -d tools/rust ] && [ "${RUSTUP_AUTO_INSTALL:-1}" != 0 ] && command -v rustup > /dev/null; then
        rustup target add $wasm && return
    fi
    need micromamba "Rust has no $wasm target; run 'rustup target add $wasm', or install micromamba"
    from_conda rust rust=1.96 rust-std-$wasm=1.96
}

use_node_packages() {
    if ! command -v npm > /dev/null; then
        need micromamba "the page needs Node.js 20 or later, with npm"
        from_conda node nodejs
    fi
    [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --ignore-scripts --no-audit --no-fund
    PATH=$PWD/node_modules/.bin:$PATH
}
