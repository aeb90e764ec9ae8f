<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>shaders</artifactId>
  <version>1.0</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <plugins>
      <!-- Needed only where Maven itself runs on a JDK older than 21. -->
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.3.0</version>
        <executions>
          <execution>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <version>[21,)</version>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>dev.dxilkit</groupId>
        <artifactId>dxilkit-maven-plugin</artifactId>
        <version>0.1.0-SNAPSHOT</version>
        <executions>
          <execution>
            <id>effects</id>
            <goals>
              <goal>tblgen</goal>
            </goals>
            <configuration>
              <source>src/main/td/effects.td</source>
              <action>dump-json</action>
              <output>${project.build.outputDirectory}/effects.json</output>
            </configuration>
          </execution>
          <execution>
            <id>shaders</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <arguments>
                <argument>-T=cs_6_0</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
