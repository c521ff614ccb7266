package dev.runboard.cli.maven.extension;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaleOutputTest {
    @TempDir
    Path shop;

    private MavenProject module(String name) {
        MavenProject module = new MavenProject();
        module.setFile(shop.resolve(name + "/pom.xml").toFile());
        module.getBuild().setDirectory(shop.resolve(name + "/target").toString());
        module.getBuild()
                .setOutputDirectory(shop.resolve(name + "/target/classes").toString());
        module.getBuild()
                .setTestOutputDirectory(
                        shop.resolve(name + "/target/test-classes").toString());
        return module;
    }

    private Path write(String file, int second) throws IOException {
        Files.createDirectories(shop.resolve(file).getParent());
        return Files.setLastModifiedTime(
                Files.writeString(shop.resolve(file), ""), FileTime.fromMillis(second * 1000L));
    }

    private void beginToBuildTheTill() throws IOException {
        StaleOutput.clear(module("till"), List.of(module("menu")));
    }

    @Test
    void classesGoOnceThoseThatTheyWereCompiledAgainstAreNewerAndNotBefore() throws IOException {
        write("till/src/main/java/Till.java", 1);
        write("till/src/test/java/TillTest.java", 1);
        write("menu/target/classes/Prices.class", 2);
        Path main = write("till/target/classes/Till.class", 3);
        Path test = write("till/target/test-classes/TillTest.class", 4);
        write("menu/target/classes/offer.txt", 9);
        beginToBuildTheTill();
        assertThat(List.of(main, test)).allMatch(Files::exists);

        write("till/target/classes/Till.class", 5);
        beginToBuildTheTill();
        assertThat(main).exists();
        assertThat(test).doesNotExist();

        write("till/target/test-classes/TillTest.class", 6);
        write("menu/target/classes/Prices.class", 7);
        beginToBuildTheTill();
        assertThat(List.of(main, test)).noneMatch(Files::exists);
    }

    @Test
    void theClassOfADeletedSourceGoes() throws IOException {
        Path source = write("till/src/main/java/Till.java", 1);
        Path compiled = write("till/target/classes/Till.class", 2);
        beginToBuildTheTill();
        assertThat(compiled).exists();

        Files.delete(source);
        beginToBuildTheTill();
        assertThat(compiled).doesNotExist();
    }
}
