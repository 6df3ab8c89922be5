#!/usr/bin/env bash
# Installs the programs that the tests need and the machine lacks: test-packages.txt where apt may be used,
# and otherwise Playwright's Chromium. A test whose program is still missing fails, and names it.
set -euo pipefail
cd "$(dirname "$0")/.."

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@"
}

# The tests start servers of their own. Debian would start one of each package now, and again at every boot.
install_without_services() (
    policy=/usr/sbin/policy-rc.d
    if [ ! -e "$policy" ]; then
        trap 'as_root rm -f "$policy"' EXIT
        printf '#!/bin/sh\nexit 101\n' | as_root install -m 755 /dev/stdin "$policy"
    fi
    apt_get install -y --no-install-recommends "$@"
    for package in "$@"; do
        if [[ $package =~ ^(nginx|pgbouncer)$ ]]; then
            as_root update-rc.d "$package" disable
        elif [[ $package =~ ^(caddy|openssh-server)$ ]] && command -v systemctl >/dev/null; then
            as_root systemctl disable "${package/openssh-server/ssh}"
        fi
    done
)

postgres_major() {
    local newest
    newest=$(printf '%s\n' /usr/lib/postgresql/*/bin/postgres | sort -V | tail -n 1)
    if [ -x "$newest" ]; then
        cut -d / -f 5 <<<"$newest"
    else
        apt-cache depends postgresql 2>/dev/null | sed -n 's/.*Depends: postgresql-\([0-9]*\)$/\1/p'
    fi
}

missing_packages() {
    local package
    for package in $(sed -e 's/#.*//' -e "s/{pg}/$(postgres_major)/" tools/test-packages.txt); do
        # Any Chromium on the PATH will do, and Ubuntu's package only points to a snap.
        if [ "$package" = chromium ] && { command -v chromium >/dev/null || grep -qi ubuntu /etc/os-release; }; then
            continue
        fi
        # Ubuntu has no such packages, and asking for one would fail the rest.
        if [[ $package =~ ^(firefox-esr|chromium-headless-shell)$ ]] && grep -qi ubuntu /etc/os-release; then
            continue
        fi
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || echo "$package"
    done
}

if command -v apt-get >/dev/null && [ -n "$(missing_packages)" ]; then
    if [ "$(id -u)" = 0 ] || sudo -n true 2>/dev/null; then
        apt_get update
        mapfile -t packages < <(missing_packages)
        install_without_services "${packages[@]}"
    else
        echo "The tests need: sudo apt-get install $(missing_packages | xargs)" >&2
    fi
fi

if ! command -v chromium >/dev/null; then
    .venv/bin/playwright install chromium --no-shell
    browser=$(.venv/bin/python -c '
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)')
    # A link would not do on macOS, where the program finds its bundle by the path it was called by.
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$browser" >.venv/bin/chromium
    chmod +x .venv/bin/chromium
fi
