# Starts Java for the Unix launchers: the release's and a checkout's. They set these before they read this file:
#   jar       cqm.jar
#   jvm       the folder of JVM option files
#   archives  the folder for class-data archives

need_java() {
  echo "cqm: Java 17 or later is needed, but $1. Install it, or set JAVA_HOME to its folder." >&2
  exit 2
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
# The launcher answers -fullversion itself, without starting a JVM.
version=$("$java" -fullversion 2>&1) || need_java "\`$java\` cannot be run"
version=${version##*full version \"}
major=${version#1.}
major=${major%%[!0-9]*}
[ "${major:-0}" -ge 17 ] || need_java "\`$java\` is version ${version%\"}"

# Except on macOS, Java opens non-ASCII file names only under a UTF-8 locale that is really installed.
case ${OSTYPE:-} in darwin*) ;; *) export LC_ALL=C.UTF-8 ;; esac

# A class-data archive shortens the start. It fits only one JVM and one jar.
name_archive() {
  key=$({ echo "$version"; ls -lnL "$(command -v "$java")" "$jar"; } | cksum)
  archive=$archives/${key%% *}.jsa
}

# Of runs that start together, one gets the folder, and after a failure none does for ten minutes.
# The archive is renamed into place, so none maps a partial one. Arguments are a command to run Java under.
train() {
  mkdir -p "$archives" &&
    find "$archives" -mindepth 1 -maxdepth 1 \( -name '*.jsa' -mtime +30 -o -name '*.tmp' -mmin +10 \) -exec rm -r {} + &&
    mkdir "$archive.tmp" &&
    "$@" "$java" "@$jvm/common.options" "@$jvm/lsp.options" "-XX:ArchiveClassesAtExit=$archive.tmp/new" -jar "$jar" train &&
    mv "$archive.tmp/new" "$archive" &&
    rmdir "$archive.tmp"
}

run() {
  command=${1:-}
  set -f
  # shellcheck disable=SC2086 # The options are split at spaces.
  set -- ${CQM_JAVA_OPTIONS:-} -jar "$jar" "$@"
  [ "$command" != lsp ] || set -- "@$jvm/lsp.options" "$@"
  # Naming an archive that is missing would turn off the JDK's own class sharing too.
  [ ! -f "$archive" ] || set -- "-XX:SharedArchiveFile=$archive" "$@"
  exec "$java" "@$jvm/common.options" "$@"
}
