# Defines with_java. Our options give way to the user's, since the JVM refuses to start on options that contradict.

. "$home/lib/find-java.sh"

# Java decodes arguments and file names by the locale, and loses all but ASCII in the default one.
export LC_ALL=C.UTF-8

given="${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-} ${DXILKIT_JAVA_OPTIONS-}"
sized=true collector=-XX:+UseSerialGC cache_option=
case $given in
  *-XX:+Use*GC\ * | *-XX:+Use*GC) sized= collector= ;;
  *-Xm[xsn]* | *HeapSize* | *NewSize* | *RAM*) sized= ;;
esac
case $given in
  *-Xshare* | *AOT* | *SharedArchive* | *ObjectHeaders* | *UseCompressed*) small_objects= ;;
  *) [ "$java_version" -ge 25 ] && small_objects=-XX:+UseCompactObjectHeaders || small_objects= ;;
esac
# Fewer page faults and misses of the TLB. Only a JVM for Linux knows the option.
[ -d /sys/kernel/mm/transparent_hugepage ] && huge_pages=-XX:+UseTransparentHugePages || huge_pages=
# The JVM acts on these old options last of all, and only another old one can send their log elsewhere.
case $given in
  *-verbose:gc* | *+PrintGC*) gc_log=-Xloggc:stderr ;;
  *) gc_log= ;;
esac
case $given in *-Xloggc*) gc_log= ;; esac
[ -n "$small_objects" ] && [ -n "$cache_home" ] && . "$home/lib/start-up-cache.sh"

# with_java JOB COMMAND ARGUMENT...: runs COMMAND with the whole command line of a JVM that is tuned for JOB.
with_java() {
  job=$1 heap=$1 command=$2
  case $job in run | list) heap=shaders ;; esac
  # All cores work on a list, and none should stand idle while one collects.
  [ "$job" = list ] && collector=${collector:+-XX:+UseParallelGC}
  shift 2
  set -f
  # Whatever the JVM logs to standard output would corrupt ours.
  "$command" "$java_home/bin/java" "@$home/lib/jvm.options" "@$home/lib/$job.options" \
    ${sized:+"@$home/lib/$heap-heap.options"} ${sized:+$huge_pages} $collector $small_objects \
    ${cache_option:+"$cache_option"} ${DXILKIT_JAVA_OPTIONS-} -Xlog:all=off:stdout $gc_log -p "$home/lib" "$@"
}
