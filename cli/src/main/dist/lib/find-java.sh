# Sets java_home, java_version and java_release to a JDK 21 or later: JAVA_HOME if it is one, or else the newest found.
# It reads each JDK's release file, since starting a JVM to ask would take longer than most commands do.

consider_java() {
  [ -r "$1/release" ] && [ -x "$1/bin/java" ] || return 0
  release=
  while IFS='=' read -r key value; do
    release=$release$value
    [ "$key" = JAVA_VERSION ] || continue
    value=${value#\"}
    value=${value%%[!0-9]*}
    if [ "${value:-0}" -gt "$java_version" ]; then
      java_home=$1 java_version=$value java_release=$release
    fi
    return 0
  done < "$1/release"
}

java_home= java_version=20
consider_java "${JAVA_HOME-}"
if [ -z "$java_home" ]; then
  for candidate in /usr/lib/jvm/* /usr/java/* /opt/java/* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home "${HOME-}"/.sdkman/candidates/java/* "${HOME-}"/.jdks/*
  do
    consider_java "$candidate"
  done
  if [ "$java_version" -lt 25 ] && candidate=$(command -v java); then
    candidate=$(readlink -f "$candidate")
    consider_java "${candidate%/bin/java}"
  fi
fi
if [ -z "$java_home" ]; then
  echo "dxilkit: error: install JDK 21 or later (25 starts fastest), or set JAVA_HOME to one" >&2
  exit 1
fi
