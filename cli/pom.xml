<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dxilkit</groupId>
    <artifactId>dxilkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>dxilkit-cli</artifactId>
  <description>The dxilkit command</description>

  <dependencies>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-compiler</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-executor</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-hlsl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>commons-cli</groupId>
      <artifactId>commons-cli</artifactId>
      <version>1.11.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <configuration>
          <descriptors>
            <descriptor>src/main/assembly.xml</descriptor>
          </descriptors>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
        </configuration>
        <executions>
          <execution>
            <id>folder</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>dxilkit</finalName>
              <outputDirectory>${project.build.directory}/installed</outputDirectory>
              <formats>dir</formats>
            </configuration>
          </execution>
          <execution>
            <id>archives</id>
            <phase>verify</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>dxilkit-${project.version}</finalName>
              <formats>zip,tar.gz</formats>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
