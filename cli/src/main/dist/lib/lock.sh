# A lock is a symbolic link to its owner's process number: one step makes it, and a dead owner's can be taken over.
try_lock() {
  ln -s $$ "$1" 2> /dev/null && return 0
  owner=$(readlink "$1") || return 1
  kill -0 "$owner" 2> /dev/null && return 1
  [ "$(readlink "$1")" = "$owner" ] && rm -f "$1"
  ln -s $$ "$1" 2> /dev/null
}
