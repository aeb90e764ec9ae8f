# Sets cache_option to the JVM's ahead-of-time cache for this build, and makes that cache if it is missing, stale or
# damaged. Where it cannot be made, or another process is making it, dxilkit starts without one.

cache_folder=${XDG_CACHE_HOME:-$HOME/.cache}/dxilkit$home/jdk-$java_version
cache=$cache_folder/start.aot

# The JVM checks neither the jars' contents nor the cache's.
fingerprint() {
  cksum "$home"/lib/*.jar "$home/lib/jvm.options" "$home/bin/dxilkit" "$java_home/release" "$cache" 2> /dev/null
}

cache_is_current() {
  [ -r "$cache.sums" ] || return 1
  for jar in "$home"/lib/*.jar; do
    [ "$jar" -nt "$cache.sums" ] && return 1
  done
  recorded=
  while IFS= read -r line; do
    recorded=$recorded${recorded:+'
'}$line
  done < "$cache.sums"
  [ "$recorded" = "$(fingerprint)" ]
}

make_cache() {
  [ $terminal = true ] && echo "dxilkit: preparing the start-up cache, once" >&2
  rm -rf "$cache" "$cache.outputs"
  mkdir "$cache.outputs"
  "$java_home/bin/java" "@$home/lib/jvm.options" $small_objects "-XX:AOTCacheOutput=$cache.new" -p "$home/lib" \
    -m dev.dxilkit.cli/dev.dxilkit.cli.Training "$home" "$cache.outputs" < /dev/null > /dev/null 2> "$cache.log" &&
    mv -f "$cache.new" "$cache"
  rm -rf "$cache.outputs"
  # A failure is recorded too, so that it does not cost every later start.
  fingerprint > "$cache.sums"
}

. "$home/lib/lock.sh"
if cache_is_current; then
  cache_option=-XX:AOTCache=$cache
elif mkdir -p "$cache_folder" 2> /dev/null && try_lock "$cache.lock"; then
  cache_is_current || make_cache
  rm -f "$cache.lock"
  cache_option=-XX:AOTCache=$cache
fi
