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

  <properties>
    <distribution.name>dxilkit-${project.version}</distribution.name>
    <distribution.formats>zip,tar.gz</distribution.formats>
  </properties>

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
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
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
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/main/assembly.xml</descriptor>
              </descriptors>
              <finalName>${distribution.name}</finalName>
              <formats>${distribution.formats}</formats>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <distribution.name>dxilkit</distribution.name>
        <distribution.formats>dir</distribution.formats>
      </properties>
    </profile>
  </profiles>
</project>
