# shellcheck shell=bash
# Finds or installs what the scripts need. A script sets $root, calls need_... for each need, then install_missing.
# It keeps to Bash 3.2, which is what macOS has.

own_jdk="${XDG_CACHE_HOME:-$HOME/.cache}/highground-jdk"
missing=""
packages=()

say() { echo "Highground: $*" >&2; }
has() { command -v "$1" >/dev/null; }
on_mac() { [ "$(uname)" = Darwin ]; }

stop() {
  say "$@"
  exit 1
}

# Takes a thing's name for people, and its package.
lacks() {
  missing+="${missing:+, }$1"
  packages+=("$2")
}

need_program() { has "$1" || lacks "$2" "$3"; }

need_library() {
  # A user's path often lacks the folder of ldconfig.
  [[ $(PATH="$PATH:/usr/sbin:/sbin" ldconfig -p 2>/dev/null) == *"$1"* ]] || lacks "$2" "$3"
}

need_build() {
  need_program mvn Maven maven
  on_mac && return
  # JavaFX lays out text with these even when it has no display.
  need_library libfreetype.so.6 FreeType libfreetype6
  need_library libfontconfig.so.1 fontconfig libfontconfig1
  need_library libpangoft2-1.0.so.0 Pango libpangoft2-1.0-0
  [ -n "$(find /usr/share/fonts -name '*.[ot]tf' -print -quit 2>/dev/null)" ] || lacks "a font" fonts-dejavu-core
}

need_window() {
  on_mac && return
  need_library libgtk-3.so.0 "GTK 3" libgtk-3-0
  need_library libXtst.so.6 libXtst libxtst6
  # Without these two, JavaFX leaves the GPU unused.
  need_library libGL.so.1 libGL libgl1
  need_library libXxf86vm.so.1 libXxf86vm libxxf86vm1
}

# The tests of the page run on Linux alone.
need_browser() {
  on_mac && return
  has google-chrome || need_program chromium Chromium chromium
  need_program chromedriver ChromeDriver chromium-driver
}

has_display() { on_mac || [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; }

# Sets JAVA_HOME. Maven itself then runs on 25, and only then is the format checked.
find_jdk() {
  local home on_path
  on_path=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p') || true
  for home in "${JAVA_HOME:-}" "$on_path" /usr/lib{,64}/jvm/* "$own_jdk/lib/jvm" \
    "$HOME"/.jdks/* "$HOME"/.sdkman/candidates/java/* \
    {"$HOME",}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOMEBREW_PREFIX:-/opt/homebrew}"/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    if [ -x "$home/bin/javac" ] && grep -qs '^JAVA_VERSION="25[-."]' "$home/release"; then
      export JAVA_HOME="$home"
      return
    fi
  done
  return 1
}

install_missing() {
  find_jdk || missing="JDK 25${missing:+, }$missing"
  [ -n "$missing" ] || return 0
  say "Missing: $missing."
  # Installers print to the error stream here, since a command's output may be read by a program.
  if on_mac; then
    install_with_brew >&2
  elif has apt-get; then
    install_with_apt >&2
  elif [ ${#packages[@]} != 0 ]; then
    stop "Install that with this system's package manager, then run this again."
  fi
  find_jdk || install_own_jdk >&2
}

install_with_brew() {
  has brew || stop "Install that, or Homebrew to fetch it, then run this again."
  find_jdk || packages+=(openjdk@25)
  say "Installing with Homebrew: ${packages[*]}"
  brew install "${packages[@]}"
}

install_with_apt() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if [ "$(id -u)" != 0 ]; then
    if ! has sudo; then
      # A JDK alone can still go into the user's own folder.
      [ ${#packages[@]} != 0 ] || return 0
      stop "There is no sudo. As root, run: apt-get update && apt-get install ${packages[*]}"
    fi
    apt=(sudo "${apt[@]}")
  fi
  say "Updating the list of packages with apt-get, as root."
  # One source that is out of reach need not matter to these packages.
  "${apt[@]}" update || true
  if ! find_jdk && apt-get --simulate install openjdk-25-jdk &>/dev/null; then
    packages+=(openjdk-25-jdk)
  fi
  [ ${#packages[@]} != 0 ] || return 0
  say "Installing with apt-get: ${packages[*]}"
  "${apt[@]}" install --yes --no-install-recommends "${packages[@]}" ||
    stop "That failed. As root, run: apt-get install ${packages[*]}"
}

install_own_jdk() {
  has micromamba ||
    stop "JDK 25 cannot be fetched here. Install one and set JAVA_HOME to it, or install micromamba, then run this again."
  say "Installing JDK 25 from conda-forge into $own_jdk"
  micromamba create --yes --quiet --prefix "$own_jdk" --override-channels --channel conda-forge openjdk=25
  find_jdk || stop "There is still no JDK 25 in $own_jdk. Remove that folder, then run this again."
}

maven() {
  # Else JDK 25 opens every run with warnings about Maven's own libraries.
  local hush="--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
  (cd "${root:?}" && MAVEN_OPTS="$hush ${MAVEN_OPTS:-}" mvn "$@")
}
