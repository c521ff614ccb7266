package dev.runboard.junit.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.fixtures.Fuzzer;
import java.util.List;
import org.junit.jupiter.api.Test;

class MavenCommandTest {
    @Test
    void anyCommandLineGivesALabel() {
        new Fuzzer("maven-command", 200)
                .text(List.of("-B -D test=A -pl a,b --file=x/pom.xml clean surefire:test@b"), line -> {
                    MavenCommand command = MavenCommand.in(List.of(), line);
                    command.selects();
                    assertThat(command.label("mvn")).startsWith("mvn");
                });
    }
}
