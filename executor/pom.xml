<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dxilkit</groupId>
    <artifactId>dxilkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>dxilkit-executor</artifactId>
  <description>Runs shaders on the CPU, and compares two builds of one</description>

  <dependencies>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-dxil</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
      <version>3.2</version>
    </dependency>
  </dependencies>
</project>
