# The build file of the repository @dxilkit_jdk, whose root is that of a JDK 21 or later.
package(default_visibility = ["//visibility:public"])

filegroup(
    name = "java",
    srcs = glob(["bin/java", "bin/java.exe"], allow_empty = True),
)

filegroup(
    name = "files",
    srcs = glob(["bin/**", "conf/**", "lib/**"], exclude = ["lib/src.zip"]),
)
