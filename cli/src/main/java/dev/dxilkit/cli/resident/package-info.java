/**
 * The resident process: one warm JVM that runs the commands of launchers, which are only shell scripts
 * ({@code lib/resident.sh}).
 *
 * <p>
 * The file {@code current} names the process's private folder. That holds two named pipes for each slot N. A launcher
 * takes a slot by creating {@code N.request}, and then holds {@code N.call} open for as long as it lives, so either
 * side reads an end of file when the other dies. The lines of {@code N.reply} are:
 * <ul>
 * <li>{@code show TEXT}: print this progress bar;
 * <li>{@code read}: copy standard input to {@code N.in}, and then write a line to {@code N.call};
 * <li>{@code local}: run the command in a JVM of its own;
 * <li>{@code stale}: this process is of an older build, so start another;
 * <li>{@code ending}: wait for this process to end;
 * <li>{@code exit [err] [out] STATUS}: print {@code N.err} and {@code N.out}, and exit.
 * </ul>
 * Nothing is printed before the last line, so a launcher can always run the command again if the process dies.
 */
package dev.dxilkit.cli.resident;
