# Hands the command in "$@" to the resident process and exits, or returns if the command needs a JVM of its own.
# The usual way through here starts no program. The Java package dev.dxilkit.cli.resident describes the protocol.

resident=${XDG_RUNTIME_DIR:-$cache_home}
resident=${resident:+$resident/dxilkit$home/resident}

merged=false
[ /dev/stdout -ef /dev/stderr ] && merged=true

describe() {
  umask && printf '%s\0' "$PWD" $terminal "${NO_COLOR-}" $merged "$@"
}

# Fails if no resident process answers, and succeeds if one wants the command run elsewhere.
ask() {
  generation=
  [ -O "$resident" ] && read -r generation 2> /dev/null < "$resident/current" || return 1
  tries=0
  set -C
  until slot=$resident/$generation/$((($$ + tries) % 256)) && describe "$@" 2> /dev/null > "$slot.request"; do
    tries=$((tries + 1))
    [ $tries -lt 256 ] || { set +C; return 1; }
  done
  set +C
  # Opening a pipe both ways never waits. Once 4 is closed, the reply ends if its only other writer does.
  converse 3<> "$slot.call" 4<> "$slot.reply" 5< "$slot.reply" 4>&-
}

converse() {
  while IFS= read -r line <&5; do
    case $line in
      show*) printf '%s' "${line#show }" >&2 ;;
      # The copy stays our input, in case the command must be run again.
      read) cat > "$slot.in" && exec < "$slot.in" && echo >&3 || exit 1 ;;
      local) return 0 ;;
      stale) return 1 ;;
      ending) read -r line <&5; exit 0 ;;
      exit*)
        case $line in *err*) cat "$slot.err" >&2 ;; esac
        # A reader that has left is no failure, but a full disk is.
        case $line in *out*) cat "$slot.out" || [ $? -gt 128 ] || exit 1 ;; esac
        exit "${line##* }"
        ;;
    esac
  done
  return 1
}

spawn() {
  detach=nohup
  command -v setsid > /dev/null && detach=setsid
  "$java_home/bin/java" -Xshare:auto -p "$home/lib" -m dev.dxilkit.cli/dev.dxilkit.cli.resident.Starter $detach "$@"
}

start() (
  mkdir -p "${resident%/*}" && { mkdir -m 700 "$resident" || [ -O "$resident" ]; } && [ -w "$resident" ] || exit 1
  . "$home/lib/lock.sh"
  until try_lock "$resident/lock"; do
    [ -d "$resident" ] && sleep 0.1 || exit 1
  done
  current=
  read -r current < "$resident/current"
  # Another launcher may have started one meanwhile.
  if [ -z "$current" ] || [ "$current" = "$generation" ]; then
    . "$home/lib/java.sh"
    # The resident process applies each caller's own umask.
    cd "$resident" && umask 0 &&
      with_java resident spawn -m dev.dxilkit.cli/dev.dxilkit.cli.resident.Resident "$resident" "$home/lib" 2> log
  fi
  status=$?
  rm -f "$resident/lock"
  exit $status
) < /dev/null > /dev/null 2>&1

case " $* " in
  # These name what only this process has.
  */dev/fd/* | */dev/tty* | */proc/*) ;;
  ' server '*) [ -n "$resident" ] && ask "$@" ;;
  *) [ -z "$resident" ] || ask "$@" || { start && ask "$@"; } ;;
esac
