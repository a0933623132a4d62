#!/bin/sh
# Install what pip cannot, from the system's package manager, if it is missing.
#   install.sh prolog        SWI-Prolog
#   install.sh chromium      a browser for the tests of the page, on Debian
#   install.sh venv PYTHON   the venv module, which Debian and Ubuntu package apart
set -eu

apt_install() {
    if [ "$(id -u)" -eq 0 ]; then as_root=env; else as_root=sudo; fi
    echo "Installing $1 with apt-get."
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$1"
}

has() { command -v "$1" >/dev/null 2>&1; }

case $1 in
prolog)
    if has swipl; then exit 0
    elif has apt-get; then apt_install swi-prolog-nox
    elif has brew; then brew install swi-prolog
    elif has port; then sudo port install swi-prolog
    else
        echo "SWI-Prolog is missing. Install it from https://www.swi-prolog.org/download/stable" \
            "(on macOS, or install Homebrew), then run make again." >&2
        exit 1
    fi
    ;;
chromium)
    # Playwright's driver needs libatomic, which a minimal system lacks.
    if has apt-get && ! dpkg -s libatomic1 >/dev/null 2>&1; then apt_install libatomic1; fi
    if has chromium || has chromium-browser || has google-chrome || [ -n "${CHROMIUM:-}" ]; then exit 0; fi
    grep -qsx 'ID=debian' /etc/os-release
    apt_install chromium
    ;;
venv)
    if ! "$2" -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
        echo "pyharm needs Python 3.10 or newer. Name one like this: make demo PYTHON=python3.12" >&2
        exit 1
    fi
    "$2" -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
    ;;
esac
