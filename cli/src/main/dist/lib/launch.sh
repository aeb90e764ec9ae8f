# Runs the command in "$@", for the launcher at the absolute path $self.

# The caches are kept by the installation's real path, however it was reached.
cd -P "${self%/*}/.." && home=$PWD && cd "$OLDPWD" || exit 1
cache_home=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
terminal=false
[ -t 2 ] && [ "${TERM-}" != dumb ] && terminal=true

if [ "${DXILKIT_SERVER-}" = 1 ] || [ "${1-}" = server ]; then
  . "$home/lib/resident.sh"
fi

case ${1-} in
  tblgen) job=tblgen ;;
  run | diff) job=run ;;
  *) case " $* " in *" --list"*) job=list ;; *) job=shaders ;; esac ;;
esac
. "$home/lib/java.sh"
with_java $job exec -Ddxilkit.terminal=$terminal -m dev.dxilkit.cli/dev.dxilkit.cli.Main "$@"
