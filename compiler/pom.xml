<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dxilkit</groupId>
    <artifactId>dxilkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>dxilkit-compiler</artifactId>
  <description>Compiles shaders to DXIL containers</description>

  <dependencies>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-dxil</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-llvm</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-hlsl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-optimizer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-executor</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
