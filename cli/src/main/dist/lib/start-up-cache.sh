# Sets cache_option to the JVM's ahead-of-time cache for this build, and makes that cache if it is missing, stale or
# damaged. Where it cannot be made, or another process is making it, dxilkit starts without one.

cache_folder=$cache_home/dxilkit$home/jdk-$java_version
cache=$cache_folder/start.aot

# The JVM checks neither the jars' contents nor the cache's.
fingerprint() {
  cksum "$home"/lib/*.jar "$home/lib/jvm.options" "$home/lib/training.txt" "$cache" 2> /dev/null
  printf '%s\n' "$java_release"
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

# A failure may have passed, such as a full disk, but trying at every start would cost seconds each time.
failed_lately() {
  [ -e "$cache.failed" ] && [ -n "$(find "$cache.failed" -mmin -10 -newer "$home/lib")" ]
}

make_cache() {
  [ $terminal = true ] && echo "dxilkit: preparing the start-up cache, once" >&2
  rm -rf "$cache" "$cache.sums" "$cache.failed" "$cache.outputs"
  mkdir "$cache.outputs"
  if JAVA_TOOL_OPTIONS= JDK_JAVA_OPTIONS= _JAVA_OPTIONS= "$java_home/bin/java" "@$home/lib/jvm.options" \
    -XX:+UseSerialGC $small_objects "-XX:AOTCacheOutput=$cache.new" -p "$home/lib" \
    -m dev.dxilkit.cli/dev.dxilkit.cli.Training "$home" "$cache.outputs" < /dev/null > /dev/null 2> "$cache.log" &&
    mv -f "$cache.new" "$cache"
  then
    fingerprint > "$cache.sums"
  else
    : > "$cache.failed"
  fi
  rm -rf "$cache.outputs" "$cache.new" "$cache.new.config"
}

# A cache's folder repeats the path of its installation.
remove_orphans() {
  find "$cache_home/dxilkit/" -name start.aot.log -exec sh -c '
    for log; do
      folder=${log%/*} && installation=${folder%/*}
      [ -e "/${installation#"$0"}/bin/dxilkit" ] || { rm -rf "$folder" && rmdir -p "$installation"; }
    done' "$cache_home/dxilkit/" {} + 2> /dev/null
}

. "$home/lib/lock.sh"
if cache_is_current; then
  cache_option=-XX:AOTCache=$cache
elif ! failed_lately && mkdir -p "$cache_folder" 2> /dev/null && try_lock "$cache.lock"; then
  cache_is_current || { make_cache; remove_orphans; }
  rm -f "$cache.lock"
  cache_option=-XX:AOTCache=$cache
fi
