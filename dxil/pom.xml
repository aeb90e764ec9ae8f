<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dxilkit</groupId>
    <artifactId>dxilkit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>dxilkit-dxil</artifactId>
  <description>DXIL ops, metadata, containers and validation</description>

  <dependencies>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-spec</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dxilkit</groupId>
      <artifactId>dxilkit-ir</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>generate-ops</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>dev.dxilkit.spec.build.GenerateJava</argument>
                <argument>spec/dxil.td</argument>
                <argument>${project.build.directory}/generated-sources/ops</argument>
              </arguments>
              <workingDirectory>${project.parent.basedir}</workingDirectory>
              <sourceRoot>${project.build.directory}/generated-sources/ops</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
